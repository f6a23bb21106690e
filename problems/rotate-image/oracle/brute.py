class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        before = [row[:] for row in matrix]
        for i in range(n):
            for j in range(n):
                matrix[j][n - 1 - i] = before[i][j]
