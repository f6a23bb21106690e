class Solution:
    def reverse(self, x: int) -> int:
        result = int(str(abs(x))[::-1]) * (-1 if x < 0 else 1)
        return result if -(2**31) <= result < 2**31 else 0
