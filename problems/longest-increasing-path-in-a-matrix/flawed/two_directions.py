class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        ending = [[1] * len(row) for row in matrix]
        for r, row in enumerate(matrix):
            for c, x in enumerate(row):
                if r > 0 and matrix[r - 1][c] < x:
                    ending[r][c] = ending[r - 1][c] + 1
                if c > 0 and row[c - 1] < x:
                    ending[r][c] = max(ending[r][c], ending[r][c - 1] + 1)
        return max(map(max, ending))
