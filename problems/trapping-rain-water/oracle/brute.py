class Solution:
    def trap(self, height: list[int]) -> int:
        return sum(
            min(max(height[: i + 1]), max(height[i:])) - h for i, h in enumerate(height)
        )
