class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        # Widen a ball round every node, until some hold the whole tree.
        balls = [{node} for node in range(n)]
        while all(len(ball) < n for ball in balls):
            before = [ball.copy() for ball in balls]
            for a, b in edges:
                balls[a] |= before[b]
                balls[b] |= before[a]
        return [node for node in range(n) if len(balls[node]) == n]
