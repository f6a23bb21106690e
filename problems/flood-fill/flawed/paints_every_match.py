class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        return [[color if v == image[sr][sc] else v for v in row] for row in image]
