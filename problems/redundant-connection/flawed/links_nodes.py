class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))

        def root(node: int) -> int:
            return node if parent[node] == node else root(parent[node])

        for a, b in edges:
            if root(a) == root(b):
                return [a, b]
            parent[b] = root(a)
        return []
