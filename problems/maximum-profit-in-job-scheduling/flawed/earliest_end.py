class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        now, total = 0, 0
        for end, start, pay in sorted(zip(endTime, startTime, profit)):
            if start >= now:
                now, total = end, total + pay
        return total
