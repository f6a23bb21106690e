from math import comb


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        # Choose which of the moves go down.
        return comb(m + n - 2, m - 1)
