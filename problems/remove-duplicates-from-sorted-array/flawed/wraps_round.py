class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 0
        for i, value in enumerate(nums):
            if value != nums[i - 1]:
                nums[kept] = value
                kept += 1
        return kept
