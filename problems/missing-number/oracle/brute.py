class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        return min(set(range(len(nums) + 1)) - set(nums))
