class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        while s:
            length = max((len(word) for word in wordDict if s.startswith(word)), default=0)
            if length == 0:
                return False
            s = s[length:]
        return True
