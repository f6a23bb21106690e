class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        def earn(now: int) -> int:
            jobs = zip(startTime, endTime, profit)
            return max((pay + earn(end) for start, end, pay in jobs if start >= now), default=0)

        return earn(0)
