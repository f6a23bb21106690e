class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        value = {(r, c): x for r, row in enumerate(matrix) for c, x in enumerate(row)}
        # The cells at which a path of length + 1 cells can end.
        ends, length = set(value), 0
        while ends:
            length += 1
            ends = {
                cell
                for r, c in ends
                for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                if value.get(cell, -1) > value[r, c]
            }
        return length
