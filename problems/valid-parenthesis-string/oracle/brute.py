class Solution:
    def checkValidString(self, s: str) -> bool:
        if "*" in s:
            return any(self.checkValidString(s.replace("*", meaning, 1)) for meaning in ("", "(", ")"))
        while "()" in s:
            s = s.replace("()", "")
        return not s
