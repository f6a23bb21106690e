class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        gap = 0
        for x in sorted(nums, reverse=True):
            gap = abs(gap - x)
        return gap == 0
