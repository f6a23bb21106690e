class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        nums.sort()
        best = run = 0
        for i, x in enumerate(nums):
            run = run + 1 if i and x == nums[i - 1] + 1 else 1
            best = max(best, run)
        return best
