class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        return sorted(set(nums), reverse=True)[:k][-1]
