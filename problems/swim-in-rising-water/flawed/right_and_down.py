class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        far = len(grid) ** 2
        for r, row in enumerate(grid):
            for c, height in enumerate(row):
                if r or c:
                    row[c] = max(height, min(grid[r - 1][c] if r else far, row[c - 1] if c else far))
        return grid[-1][-1]
