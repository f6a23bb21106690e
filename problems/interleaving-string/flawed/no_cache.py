class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if not s3:
            return not s1 and not s2
        if s1[:1] == s3[0] and self.isInterleave(s1[1:], s2, s3[1:]):
            return True
        return s2[:1] == s3[0] and self.isInterleave(s1, s2[1:], s3[1:])
