from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        counts = Counter(s).values()
        return sum(c for c in counts if c % 2 == 0) + max((c for c in counts if c % 2), default=0)
