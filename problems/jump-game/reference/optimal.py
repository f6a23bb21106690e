class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0
        for i, distance in enumerate(nums):
            if i > reach:
                return False
            reach = max(reach, i + distance)
        return True
