from itertools import combinations


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        return sum("".join(kept) == t for kept in combinations(s, len(t)))
