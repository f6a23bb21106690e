class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        for row in matrix:
            for c in range(len(row)):
                if row[c] == 0:
                    row[0] = matrix[0][c] = 0
        for row in reversed(matrix):
            for c in reversed(range(len(row))):
                if row[0] == 0 or matrix[0][c] == 0:
                    row[c] = 0
