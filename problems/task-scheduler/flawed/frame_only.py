from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        return (max(counts) - 1) * (n + 1) + counts.count(max(counts))
