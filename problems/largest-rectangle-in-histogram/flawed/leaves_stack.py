class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising: list[int] = []
        best = 0
        for right, height in enumerate(heights):
            while rising and heights[rising[-1]] >= height:
                bar = rising.pop()
                left = rising[-1] + 1 if rising else 0
                best = max(best, heights[bar] * (right - left))
            rising.append(right)
        return best
