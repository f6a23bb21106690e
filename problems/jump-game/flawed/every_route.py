class Solution:
    def canJump(self, nums: list[int]) -> bool:
        def reaches(i: int) -> bool:
            return i >= len(nums) - 1 or any(reaches(j) for j in range(i + nums[i], i, -1))

        return reaches(0)
