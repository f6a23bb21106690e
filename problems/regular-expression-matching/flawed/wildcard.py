from fnmatch import fnmatchcase


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        return fnmatchcase(s, p.replace(".", "?"))
