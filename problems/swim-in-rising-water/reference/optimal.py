class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        # The cells met so far, under the time at which each can be entered.
        due: list[list[tuple[int, int]]] = [[] for _ in range(n * n)]
        time = grid[0][0]
        due[time].append((0, 0))
        seen = {(0, 0)}
        while True:
            while not due[time]:
                time += 1
            r, c = due[time].pop()
            if r == c == n - 1:
                return time
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < n and 0 <= x < n and (y, x) not in seen:
                    seen.add((y, x))
                    due[max(time, grid[y][x])].append((y, x))
