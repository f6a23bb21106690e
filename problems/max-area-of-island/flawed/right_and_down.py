class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        def sink(r: int, c: int) -> int:
            if r == len(grid) or c == len(grid[0]) or grid[r][c] == 0:
                return 0
            grid[r][c] = 0
            return 1 + sink(r + 1, c) + sink(r, c + 1)

        return max(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
