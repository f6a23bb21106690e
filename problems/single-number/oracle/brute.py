class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return min(nums, key=nums.count)
