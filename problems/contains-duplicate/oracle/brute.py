class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return any(nums.count(x) > 1 for x in nums)
