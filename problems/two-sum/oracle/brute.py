from itertools import combinations


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        pairs = combinations(range(len(nums)), 2)
        return next([i, j] for i, j in pairs if nums[i] + nums[j] == target)
