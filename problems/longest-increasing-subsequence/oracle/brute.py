from itertools import combinations, pairwise


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        for length in range(len(nums), 1, -1):
            for kept in combinations(nums, length):
                if all(a < b for a, b in pairwise(kept)):
                    return length
        return 1
