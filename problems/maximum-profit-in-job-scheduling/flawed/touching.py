from bisect import bisect_left


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        ends = sorted(endTime)
        best = [0]
        for _, start, pay in sorted(zip(endTime, startTime, profit)):
            best.append(max(best[-1], best[bisect_left(ends, start)] + pay))
        return best[-1]
