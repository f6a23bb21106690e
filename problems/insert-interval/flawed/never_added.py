class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        result: list[list[int]] = []
        for i, (start, end) in enumerate(intervals):
            if start > newInterval[1]:
                return [*result, newInterval, *intervals[i:]]
            if end < newInterval[0]:
                result.append([start, end])
            else:
                newInterval = [min(start, newInterval[0]), max(end, newInterval[1])]
        return result
