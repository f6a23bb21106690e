class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found: list[list[str]] = [] if s else [[]]
        for end in range(1, len(s) + 1):
            if s[:end] != s[:end][::-1]:
                break
            found += [[s[:end], *rest] for rest in self.partition(s[end:])]
        return found
