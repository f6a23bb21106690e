class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        m, n = len(s1), len(s2)
        if m + n != len(s3):
            return False
        # In row i, fits[j] says whether s1[:i] and s2[:j] can make s3[:i + j].
        fits = [False] * (n + 1)
        for i in range(m + 1):
            for j in range(n + 1):
                from_first = i > 0 and fits[j] and s1[i - 1] == s3[i + j - 1]
                from_second = j > 0 and fits[j - 1] and s2[j - 1] == s3[i + j - 1]
                fits[j] = i + j == 0 or from_first or from_second
        return fits[n]
