class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        stack = [(r, c) for r, row in enumerate(rooms) for c, v in enumerate(row) if v == 0]
        while stack:
            r, c = stack.pop()
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < len(rooms) and 0 <= x < len(rooms[0]) and rooms[y][x] == 2**31 - 1:
                    rooms[y][x] = rooms[r][c] + 1
                    stack.append((y, x))
