class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        links = [(abs(x - a) + abs(y - b), i, j) for i, (x, y) in enumerate(points) for j, (a, b) in enumerate(points)]
        labels = list(range(len(points)))
        total = 0
        for cost, i, j in sorted(links):
            if labels[i] != labels[j]:
                total += cost
                labels = [labels[i] if label == labels[j] else label for label in labels]
        return total
