import re


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        return re.fullmatch("(" + "|".join(wordDict) + ")+", s) is not None
