class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        for i, value in enumerate(nums):
            for j in range(i):
                if nums[j] == value:
                    return value
        return -1
