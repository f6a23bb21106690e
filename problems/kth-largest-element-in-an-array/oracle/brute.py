class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        return max(x for x in nums if sum(y >= x for y in nums) >= k)
