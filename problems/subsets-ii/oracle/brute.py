from itertools import combinations


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        return [list(s) for size in range(len(nums) + 1) for s in set(combinations(sorted(nums), size))]
