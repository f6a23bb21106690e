class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        old = image[sr][sc]
        stack = [(sr, sc)] if old != color else []
        while stack:
            r, c = stack.pop()
            try:
                if image[r][c] == old:
                    image[r][c] = color
                    stack += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
            except IndexError:
                pass
        return image
