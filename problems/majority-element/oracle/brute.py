class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return max(nums, key=nums.count)
