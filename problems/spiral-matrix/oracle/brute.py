class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        if not matrix:
            return []
        return matrix[0] + self.spiralOrder([list(column) for column in zip(*matrix[1:])][::-1])
