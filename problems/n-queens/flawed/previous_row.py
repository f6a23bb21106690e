from itertools import permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        safe = [p for p in permutations(range(n)) if all(abs(a - b) != 1 for a, b in zip(p, p[1:]))]
        return [["." * c + "Q" + "." * (n - 1 - c) for c in p] for p in safe]
