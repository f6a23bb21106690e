from math import comb


class Solution:
    def climbStairs(self, n: int) -> int:
        # A climb with k long moves has n - k moves; choose which are long.
        return sum(comb(n - k, k) for k in range(n // 2 + 1))
