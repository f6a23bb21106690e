class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x, y = points.pop(0)
        total = 0
        while points:
            cost, nearest = min((abs(x - a) + abs(y - b), i) for i, (a, b) in enumerate(points))
            total += cost
            x, y = points.pop(nearest)
        return total
