class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        seen: set[int] = set()
        last: list[int] = []
        for edge in edges:
            if seen.issuperset(edge):
                last = edge
            seen.update(edge)
        return last
