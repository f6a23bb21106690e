class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        cells = [(r, c) for r, row in enumerate(rooms) for c, v in enumerate(row) if v > 0]
        for step in (1, -1):
            for r, c in cells[::step]:
                for y, x in ((r - step, c), (r, c - step)):
                    if 0 <= y < len(rooms) and 0 <= x < len(rooms[0]) and rooms[y][x] >= 0:
                        rooms[r][c] = min(rooms[r][c], rooms[y][x] + 1)
