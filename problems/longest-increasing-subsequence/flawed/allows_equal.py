from bisect import bisect_right


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        tails: list[int] = []
        for x in nums:
            i = bisect_right(tails, x)
            tails[i : i + 1] = [x]
        return len(tails)
