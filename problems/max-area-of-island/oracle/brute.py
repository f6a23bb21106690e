class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        islands: list[set[tuple[int, int]]] = []
        for r, row in enumerate(grid):
            for c, land in enumerate(row):
                if land:
                    touched = [s for s in islands if (r - 1, c) in s or (r, c - 1) in s]
                    islands = [s for s in islands if s not in touched] + [{(r, c)}.union(*touched)]
        return max(map(len, islands), default=0)
