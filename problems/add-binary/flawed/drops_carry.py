from itertools import zip_longest


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        digits = []
        carry = 0
        for x, y in zip_longest(reversed(a), reversed(b), fillvalue="0"):
            carry, digit = divmod(int(x) + int(y) + carry, 2)
            digits.append(str(digit))
        return "".join(reversed(digits))
