class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising: list[int] = []
        best = 0
        for right, height in enumerate([*heights, 0]):
            while rising and heights[rising[-1]] >= height:
                bar = rising.pop()
                best = max(best, heights[bar] * (right - bar))
            rising.append(right)
        return best
