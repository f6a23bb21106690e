class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        return [sorted(nums[end - k : end])[-1] for end in range(k, len(nums) + 1)]
