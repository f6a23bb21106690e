class Solution:
    def countSubstrings(self, s: str) -> int:
        pieces = {s[i:j] for j in range(len(s) + 1) for i in range(j)}
        return sum(piece == piece[::-1] for piece in pieces)
