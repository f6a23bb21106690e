class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        def sink(r: int, c: int, area: int) -> int:
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == 0:
                return area
            grid[r][c] = 0
            return max(sink(y, x, area + 1) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))

        return max(sink(r, c, 0) for r in range(len(grid)) for c in range(len(grid[0])))
