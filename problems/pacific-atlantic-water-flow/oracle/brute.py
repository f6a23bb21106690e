class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        height = {(r, c): h for r, row in enumerate(heights) for c, h in enumerate(row)}
        both = []
        for start in height:
            wet = [start]
            for r, c in wet:
                near = ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                wet += [at for at in near if at in height and height[at] <= height[r, c] and at not in wet]
            if any(0 in at for at in wet) and any(r == len(heights) - 1 or c == len(heights[0]) - 1 for r, c in wet):
                both.append(list(start))
        return both
