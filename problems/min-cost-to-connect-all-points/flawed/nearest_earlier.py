class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        return sum(min(abs(x - a) + abs(y - b) for a, b in points[:i]) for i, (x, y) in enumerate(points) if i)
