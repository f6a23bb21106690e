class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x, y = points.pop()
        # The cheapest link to the tree from each point that is still outside it.
        costs = [abs(x - a) + abs(y - b) for a, b in points]
        total = 0
        while points:
            nearest = costs.index(min(costs))
            total += costs.pop(nearest)
            x, y = points.pop(nearest)
            costs = [min(cost, abs(x - a) + abs(y - b)) for cost, (a, b) in zip(costs, points)]
        return total
