class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        n = len(nums)
        return [[]] + [nums[i:j] for i in range(n) for j in range(i + 1, n + 1)]
