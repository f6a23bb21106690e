class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        return [max(nums[end - k : end]) for end in range(k, len(nums) + 1)]
