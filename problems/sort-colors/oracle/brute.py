class Solution:
    def sortColors(self, nums: list[int]) -> None:
        nums.sort()
