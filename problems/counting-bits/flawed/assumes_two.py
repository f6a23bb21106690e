class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        ones[1] = 1
        for i in range(2, n + 1):
            ones[i] = ones[i // 2] + ones[i % 2]
        return ones
