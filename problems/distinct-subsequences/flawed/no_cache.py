class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        if not t:
            return 1
        return sum(self.numDistinct(s[i + 1 :], t[1:]) for i, letter in enumerate(s) if letter == t[0])
