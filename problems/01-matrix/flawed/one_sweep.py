class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        far = len(mat) + len(mat[0])
        for r, row in enumerate(mat):
            for c, v in enumerate(row):
                if v != 0:
                    row[c] = min(mat[r - 1][c] if r else far, row[c - 1] if c else far) + 1
        return mat
