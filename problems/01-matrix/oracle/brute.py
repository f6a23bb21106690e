class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        zeros = [(r, c) for r, row in enumerate(mat) for c, v in enumerate(row) if v == 0]
        return [[min(abs(r - y) + abs(c - x) for y, x in zeros) for c in range(len(mat[0]))] for r in range(len(mat))]
