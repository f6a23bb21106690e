class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        kept: list[int] = []
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if not kept or start > kept[-1]:
                kept.append(end)
        return len(intervals) - len(kept)
