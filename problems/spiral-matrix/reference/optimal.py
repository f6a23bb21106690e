class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        values = []
        r, c = 0, -1
        dr, dc = 0, 1
        leg, next_leg = len(matrix[0]), len(matrix) - 1
        while leg > 0:
            for _ in range(leg):
                r, c = r + dr, c + dc
                values.append(matrix[r][c])
            # Turn right. Each leg is one shorter than the last one parallel to it.
            dr, dc = dc, -dr
            leg, next_leg = next_leg, leg - 1
        return values
