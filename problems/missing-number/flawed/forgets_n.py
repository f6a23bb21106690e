class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        missing = 0
        for i, x in enumerate(nums):
            missing ^= i ^ x
        return missing
