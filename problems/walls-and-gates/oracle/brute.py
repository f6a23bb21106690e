class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        cells = [(r, c) for r, row in enumerate(rooms) for c, v in enumerate(row) if v >= 0]
        doors = [(r, c, y, x) for r, c in cells for y, x in cells if abs(r - y) + abs(c - x) == 1]
        for _ in cells:
            for r, c, y, x in doors:
                rooms[r][c] = min(rooms[r][c], rooms[y][x] + 1)
