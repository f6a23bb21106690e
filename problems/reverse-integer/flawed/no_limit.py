class Solution:
    def reverse(self, x: int) -> int:
        rest, result = abs(x), 0
        while rest:
            rest, digit = divmod(rest, 10)
            result = result * 10 + digit
        return -result if x < 0 else result
