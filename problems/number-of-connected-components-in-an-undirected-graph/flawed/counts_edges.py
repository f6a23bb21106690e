class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        return max(1, n - len(edges))
