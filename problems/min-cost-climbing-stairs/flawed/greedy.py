class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        total, i = 0, -1
        while i + 2 < len(cost):
            i += 1 if cost[i + 1] < cost[i + 2] else 2
            total += cost[i]
        return total
