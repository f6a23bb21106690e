class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best, high, low = nums[0], 1, 1
        for x in nums:
            high = max(x, high * x, low * x)
            low = min(x, high * x, low * x)
            best = max(best, high)
        return best
