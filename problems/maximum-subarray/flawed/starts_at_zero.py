class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = ending = 0
        for x in nums:
            ending = max(ending + x, 0)
            best = max(best, ending)
        return best
