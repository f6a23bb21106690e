class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        degree = [0] * n
        for a, b in edges:
            degree[a] += 1
            degree[b] += 1
        most = max(degree)
        return [node for node in range(n) if degree[node] == most]
