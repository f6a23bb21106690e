class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n > 1:
            ones += n % 2
            n //= 2
        return ones
