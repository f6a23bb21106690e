from functools import cache


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        @cache
        def ending(i: int) -> int:
            before = [ending(j) for j in range(i) if nums[j] < nums[i]]
            return 1 + max(before, default=0)

        return max(ending(i) for i in range(len(nums)))
