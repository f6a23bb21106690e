class Solution:
    def partition(self, s: str) -> list[list[str]]:
        if not s:
            return [[]]
        return [[s[:i + 1], *rest] for i in range(len(s)) if s[i] == s[0] for rest in self.partition(s[i + 1:])]
