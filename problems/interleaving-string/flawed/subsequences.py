class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        def occurs(part: str) -> bool:
            rest = iter(s3)
            return all(letter in rest for letter in part)

        return sorted(s1 + s2) == sorted(s3) and occurs(s1) and occurs(s2)
