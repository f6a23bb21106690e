from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        return max((max(Counter(tasks).values()) - 1) * (n + 1) + 1, len(tasks))
