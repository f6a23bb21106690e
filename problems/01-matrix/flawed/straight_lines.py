class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        def nearest(r: int, c: int) -> int:
            across = [abs(c - x) for x, v in enumerate(mat[r]) if v == 0]
            down = [abs(r - y) for y, row in enumerate(mat) if row[c] == 0]
            return min(across + down, default=len(mat) + len(mat[0]))

        return [[nearest(r, c) for c in range(len(mat[0]))] for r in range(len(mat))]
