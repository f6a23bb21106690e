class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        if len(edges) != n - 1:
            return False
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen: set[int] = set()
        stack = [0]
        while stack:
            node = stack.pop()
            if node not in seen:
                seen.add(node)
                stack += neighbours[node]
        return len(seen) == n
