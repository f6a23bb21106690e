class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        goal = (sum(nums) - target) // 2
        if goal < 0:
            return 0
        ways = [1] + [0] * goal
        for x in nums:
            for total in range(goal, x - 1, -1):
                ways[total] += ways[total - x]
        return ways[goal]
