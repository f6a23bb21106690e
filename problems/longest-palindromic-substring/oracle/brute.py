class Solution:
    def longestPalindrome(self, s: str) -> str:
        pieces = [s[i:j] for j in range(len(s), 0, -1) for i in range(j)]
        return max((piece for piece in pieces if piece == piece[::-1]), key=len)
