from itertools import combinations


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [list(c) for k in range(len(nums) + 1) for c in combinations(nums, k)]
