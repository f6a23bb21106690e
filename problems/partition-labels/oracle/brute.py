class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        cuts = [i for i in range(len(s) + 1) if set(s[:i]).isdisjoint(s[i:])]
        return [end - start for start, end in zip(cuts, cuts[1:])]
