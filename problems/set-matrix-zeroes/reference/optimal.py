class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        top = matrix[0]
        clear_first_column = any(row[0] == 0 for row in matrix)
        for row in matrix:
            for c in range(1, len(row)):
                if row[c] == 0:
                    row[0] = top[c] = 0
        # Upward, so that the flags in the top row are overwritten last.
        for row in reversed(matrix):
            for c in range(1, len(row)):
                if row[0] == 0 or top[c] == 0:
                    row[c] = 0
            if clear_first_column:
                row[0] = 0
