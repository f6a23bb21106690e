class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths = []
        while s:
            lengths.append(s.rindex(s[0]) + 1)
            s = s[lengths[-1] :]
        return lengths
