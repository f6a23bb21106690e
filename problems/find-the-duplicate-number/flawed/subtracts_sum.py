class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        return sum(nums) - sum(range(len(nums)))
