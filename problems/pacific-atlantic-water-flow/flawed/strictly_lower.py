class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        height = {(r, c): h for r, row in enumerate(heights) for c, h in enumerate(row)}

        def climb(coast_row: int, coast_column: int) -> set[tuple[int, int]]:
            reached = {(r, c) for r, c in height if r == coast_row or c == coast_column}
            stack = list(reached)
            while stack:
                r, c = stack.pop()
                for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if height.get(at, -1) > height[r, c] and at not in reached:
                        reached.add(at)
                        stack.append(at)
            return reached

        return [[r, c] for r, c in climb(0, 0) & climb(len(heights) - 1, len(heights[0]) - 1)]
