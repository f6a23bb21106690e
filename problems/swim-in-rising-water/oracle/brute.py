class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        earliest = {(r, c): n * n for r in range(n) for c in range(n)}
        earliest[0, 0] = grid[0][0]
        while True:
            before = earliest.copy()
            for r, c in before:
                near = ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                earliest[r, c] = max(grid[r][c], min(before[at] for at in near if at in before))
            if earliest == before:
                return earliest[n - 1, n - 1]
