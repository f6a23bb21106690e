from itertools import combinations, permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        safe = [p for p in permutations(range(n)) if all(abs(p[a] - p[b]) != b - a for a, b in combinations(range(n), 2))]
        return [["".join("Q" if c == queen else "." for c in range(n)) for queen in p] for p in safe]
