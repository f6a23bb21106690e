class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n:
            n &= n - 1  # clears the lowest one
            ones += 1
        return ones
