class Solution:
    def isValid(self, s: str) -> bool:
        closer = {"(": ")", "[": "]", "{": "}"}
        owed = []
        for c in s:
            if c in closer:
                owed.append(closer[c])
            elif not owed or owed.pop() != c:
                return False
        return True
