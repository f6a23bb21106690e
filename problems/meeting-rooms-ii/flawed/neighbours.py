class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        intervals.sort()
        return 1 + sum(later[0] < earlier[1] for earlier, later in zip(intervals, intervals[1:]))
