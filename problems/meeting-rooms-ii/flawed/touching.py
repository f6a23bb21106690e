from heapq import heappop, heappush


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        ends: list[int] = []
        for start, end in sorted(intervals):
            if ends and ends[0] < start:
                heappop(ends)
            heappush(ends, end)
        return len(ends)
