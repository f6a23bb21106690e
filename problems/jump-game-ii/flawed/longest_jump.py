class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps, i = 0, 0
        while i < len(nums) - 1:
            i += nums[i]
            while i < len(nums) - 1 and nums[i] == 0:
                i -= 1
            jumps += 1
            if jumps > len(nums):
                return -1
        return jumps
