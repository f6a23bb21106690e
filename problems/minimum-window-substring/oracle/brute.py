class Solution:
    def minWindow(self, s: str, t: str) -> str:
        windows = [s[i:j] for j in range(len(s) + 1) for i in range(j)]
        return min((w for w in windows if all(w.count(c) >= t.count(c) for c in t)), key=len, default="")
