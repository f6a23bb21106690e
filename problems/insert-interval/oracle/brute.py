class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        every = [*intervals, newInterval]
        starts = {s for s, _ in every if not any(a < s <= b for a, b in every)}
        ends = {e for _, e in every if not any(a <= e < b for a, b in every)}
        return [[start, end] for start, end in zip(sorted(starts), sorted(ends))]
