class Solution:
    def canJump(self, nums: list[int]) -> bool:
        return max((i + distance for i, distance in enumerate(nums[:-1])), default=0) >= len(nums) - 1
