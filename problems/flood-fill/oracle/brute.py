class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        alike = {(r, c) for r, row in enumerate(image) for c, v in enumerate(row) if v == image[sr][sc]}
        area = {(sr, sc)}
        for _ in alike:
            area |= {(r, c) for r, c in alike if area & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}}
        return [[color if (r, c) in area else v for c, v in enumerate(row)] for r, row in enumerate(image)]
