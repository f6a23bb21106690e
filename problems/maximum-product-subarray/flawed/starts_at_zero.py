class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best, high, low = 0, 1, 1
        for x in nums:
            high, low = max(x, high * x, low * x), min(x, high * x, low * x)
            best = max(best, high)
        return best
