class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        fresh = {(r, c) for r, row in enumerate(grid) for c, v in enumerate(row) if v == 1}
        layer = {(r, c) for r, row in enumerate(grid) for c, v in enumerate(row) if v == 2}
        minutes = 0
        while layer:
            layer = fresh & {at for r, c in layer for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
            fresh -= layer
            minutes += 1
        return -1 if fresh else minutes
