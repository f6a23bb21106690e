class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        parts = {s[i:j] for j in range(len(s) + 1) for i in range(j)}
        return max(len(part) for part in parts if any(len(part) - part.count(c) <= k for c in set(part)))
