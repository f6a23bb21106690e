class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        columns = list(zip(*matrix))
        matrix[:] = [[0 if 0 in row or 0 in column else x for x, column in zip(row, columns)] for row in matrix]
