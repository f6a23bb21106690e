from bisect import bisect_left


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        row = bisect_left([row[0] for row in matrix], target) - 1
        return target in matrix[max(row, 0)]
