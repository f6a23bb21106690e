class Solution:
    def reverse(self, x: int) -> int:
        rest, result = abs(x), 0
        while rest:
            # A tenth digit is 1 or 2, so it cannot be what tips the result over.
            if result > (2**31 - 1) // 10:
                return 0
            rest, digit = divmod(rest, 10)
            result = result * 10 + digit
        return -result if x < 0 else result
