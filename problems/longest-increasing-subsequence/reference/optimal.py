from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        tails: list[int] = []
        for x in nums:
            i = bisect_left(tails, x)
            if i < len(tails):
                tails[i] = x
            else:
                tails.append(x)
        return len(tails)
