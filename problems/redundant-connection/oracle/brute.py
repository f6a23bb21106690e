class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        # Strip leaves until only the cycle is left.
        for _ in range(len(edges)):
            ends = [node for edge in edges for node in edge]
            edges = [[a, b] for a, b in edges if ends.count(a) > 1 and ends.count(b) > 1]
        return edges[-1]
