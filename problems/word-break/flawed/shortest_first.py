class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        piece = ""
        for letter in s:
            piece += letter
            if piece in wordDict:
                piece = ""
        return not piece
