from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def fits(i: int, j: int) -> bool:
            if i == len(s) or j == len(p):
                return i == len(s) and j == len(p)
            first = p[j] in (s[i], ".")
            if p[j + 1 : j + 2] == "*":
                return fits(i, j + 2) or (first and (fits(i + 1, j) or fits(i + 1, j + 2)))
            return first and fits(i + 1, j + 1)

        return fits(0, 0)
