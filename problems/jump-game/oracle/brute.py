class Solution:
    def canJump(self, nums: list[int]) -> bool:
        good = {len(nums) - 1}
        for i in reversed(range(len(nums) - 1)):
            if any(j - i <= nums[i] for j in good):
                good.add(i)
        return 0 in good
