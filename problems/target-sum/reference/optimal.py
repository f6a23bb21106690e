class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        excess = sum(nums) - target
        if excess < 0 or excess % 2 == 1:
            return 0
        # The numbers with a minus must add up to half the excess.
        goal = excess // 2
        ways = [1] + [0] * goal
        for x in nums:
            for total in range(goal, x - 1, -1):
                ways[total] += ways[total - x]
        return ways[goal]
