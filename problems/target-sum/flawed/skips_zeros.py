class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        goal, odd = divmod(sum(nums) - target, 2)
        if goal < 0 or odd:
            return 0
        ways = [1] + [0] * goal
        for x in nums:
            for total in range(goal, 0, -1):
                if x <= total:
                    ways[total] += ways[total - x]
        return ways[goal]
