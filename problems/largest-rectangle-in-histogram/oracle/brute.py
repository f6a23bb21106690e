class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        return max(min(heights[i:j]) * (j - i) for j in range(len(heights) + 1) for i in range(j))
