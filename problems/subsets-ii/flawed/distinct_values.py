class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for x in set(nums):
            found += [[*chosen, x] for chosen in found]
        return found
