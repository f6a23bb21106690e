class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)

        def longest(node: int, parent: int) -> list[int]:
            path = max((longest(child, node) for child in neighbours[node] if child != parent), key=len, default=[])
            path.append(node)
            return path

        path = longest(longest(0, -1)[0], -1)
        return [path[len(path) // 2]]
