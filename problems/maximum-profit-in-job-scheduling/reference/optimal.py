from bisect import bisect_right


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        ends = sorted(endTime)
        # best[i] is the most that the first i jobs to end can earn.
        best = [0]
        for _, start, pay in sorted(zip(endTime, startTime, profit)):
            finished = bisect_right(ends, start)
            best.append(max(best[-1], best[finished] + pay))
        return best[-1]
