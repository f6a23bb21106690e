class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        if not p:
            return not s
        first = bool(s) and p[0] in (s[0], ".")
        if p[1:2] == "*":
            return self.isMatch(s[1:], p) if first else self.isMatch(s, p[2:])
        return first and self.isMatch(s[1:], p[1:])
