from itertools import combinations


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        found = {tuple(sorted(t)) for t in combinations(nums, 3) if sum(t) == 0}
        return [list(triple) for triple in found]
