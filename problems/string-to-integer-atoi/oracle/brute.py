import re


class Solution:
    def myAtoi(self, s: str) -> int:
        found = re.match(" *[+-]?[0-9]+", s)
        return max(-(2**31), min(int(found[0]), 2**31 - 1)) if found else 0
