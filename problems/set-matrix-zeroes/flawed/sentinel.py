class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        for row in matrix:
            for c in range(len(row)):
                if row[c] == 0:
                    row[:] = [-1 if x else 0 for x in row]
                    for other in matrix:
                        other[c] = -1 if other[c] else 0
        for row in matrix:
            row[:] = [0 if x == -1 else x for x in row]
