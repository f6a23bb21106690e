class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        spans = sorted((range(left, right + 1) for left, right in intervals), key=len)
        return [next((len(span) for span in spans if query in span), -1) for query in queries]
