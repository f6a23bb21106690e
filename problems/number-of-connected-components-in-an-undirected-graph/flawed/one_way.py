class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
        seen: set[int] = set()

        def visit(node: int) -> bool:
            if node in seen:
                return False
            seen.add(node)
            for other in neighbours[node]:
                visit(other)
            return True

        return sum(visit(node) for node in range(n))
