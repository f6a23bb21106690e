class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best, high = nums[0], 1
        for x in nums:
            high = max(x, high * x)
            best = max(best, high)
        return best
