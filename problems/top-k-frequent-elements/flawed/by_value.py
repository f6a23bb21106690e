from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        return [value for value, _ in sorted(Counter(nums).items(), reverse=True)[:k]]
