class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        schedules = [(0, 0)]
        for end, start, pay in sorted(zip(endTime, startTime, profit)):
            schedules.append((pay + max(total for total, last in schedules if last <= start), end))
        return max(schedules)[0]
