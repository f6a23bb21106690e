class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        height = {(r, c): h for r, row in enumerate(heights) for c, h in enumerate(row)}

        def sweep(step: int) -> set[tuple[int, int]]:
            drains: set[tuple[int, int]] = set()
            for r, c in list(height)[::step]:
                for at in ((r - step, c), (r, c - step)):
                    if at not in height or (at in drains and height[at] <= height[r, c]):
                        drains.add((r, c))
            return drains

        return [[r, c] for r, c in sweep(1) & sweep(-1)]
