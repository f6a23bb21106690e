class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, cols = len(matrix), len(matrix[0])

        def longest_from(r: int, c: int) -> int:
            onward = 0
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and matrix[nr][nc] > matrix[r][c]:
                    onward = max(onward, longest_from(nr, nc))
            return onward + 1

        return max(longest_from(r, c) for r in range(rows) for c in range(cols))
