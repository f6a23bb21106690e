class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps, level_end, reach = 0, 0, 0
        for i, distance in enumerate(nums):
            reach = max(reach, i + distance)
            if i == level_end:
                jumps += 1
                level_end = reach
        return jumps
