from heapq import heappop, heappush


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        intervals.sort(reverse=True)
        started: list[tuple[int, int]] = []
        answers = []
        for query in sorted(queries):
            while intervals and intervals[-1][0] <= query:
                left, right = intervals.pop()
                heappush(started, (right - left + 1, right))
            while started and started[0][1] < query:
                heappop(started)
            answers.append(started[0][0] if started else -1)
        return answers
