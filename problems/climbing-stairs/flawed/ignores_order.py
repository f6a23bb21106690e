class Solution:
    def climbStairs(self, n: int) -> int:
        return n // 2 + 1
