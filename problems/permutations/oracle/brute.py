from itertools import product


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        rows = product(nums, repeat=len(nums))
        return [list(row) for row in rows if len(set(row)) == len(nums)]
