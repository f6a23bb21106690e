from itertools import permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        safe = [p for p in permutations(range(n)) if len({r - c for r, c in enumerate(p)}) == n]
        return [["." * c + "Q" + "." * (n - 1 - c) for c in p] for p in safe]
