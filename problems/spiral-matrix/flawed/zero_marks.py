class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        rows, cols = len(matrix), len(matrix[0])
        values = []
        r, c, dr, dc = 0, 0, 0, 1
        for _ in range(rows * cols):
            values.append(matrix[r][c])
            matrix[r][c] = 0
            if matrix[(r + dr) % rows][(c + dc) % cols] == 0:
                dr, dc = dc, -dr
            r, c = (r + dr) % rows, (c + dc) % cols
        return values
