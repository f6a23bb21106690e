class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising: list[int] = []
        best = 0
        # The extra bar of height 0 empties the stack.
        for right, height in enumerate([*heights, 0]):
            while rising and heights[rising[-1]] >= height:
                bar = rising.pop()
                left = rising[-1] + 1 if rising else 0
                best = max(best, heights[bar] * (right - left))
            rising.append(right)
        return best
