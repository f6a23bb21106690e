from itertools import combinations


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        return any(
            "".join(s3[i] for i in places) == s1 and "".join(c for i, c in enumerate(s3) if i not in places) == s2
            for places in combinations(range(len(s3)), len(s1))
        )
