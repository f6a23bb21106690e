import heapq


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        rim, seen = [(0, 0, 0)], {(0, 0)}
        while True:
            time, r, c = heapq.heappop(rim)
            if r == c == n - 1:
                return time
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < n and 0 <= x < n and (y, x) not in seen:
                    seen.add((y, x))
                    heapq.heappush(rim, (max(time, grid[y][x]), y, x))
