from itertools import combinations


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        for length in range(len(nums), 1, -1):
            for kept in combinations(nums, length):
                if all(a < b for a, b in zip(kept, kept[1:])):
                    return length
        return 1
