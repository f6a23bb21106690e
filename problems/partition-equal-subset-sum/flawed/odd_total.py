class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        sums = {0}
        for x in nums:
            sums |= {total + x for total in sums}
        return sum(nums) // 2 in sums
