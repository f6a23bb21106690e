CLEARED = -(10**6) - 3


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        zeros = [(r, c) for r, row in enumerate(matrix) for c, x in enumerate(row) if x == 0]
        for r in {r for r, _ in zeros}:
            matrix[r][:] = [CLEARED] * len(matrix[r])
        columns = {c for _, c in zeros}
        for row in matrix:
            row[:] = [0 if c in columns or x == CLEARED else x for c, x in enumerate(row)]
