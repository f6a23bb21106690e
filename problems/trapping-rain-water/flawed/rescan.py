class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        for i in range(len(height)):
            left_wall = right_wall = 0
            for j in range(i + 1):
                left_wall = max(left_wall, height[j])
            for j in range(i, len(height)):
                right_wall = max(right_wall, height[j])
            water += min(left_wall, right_wall) - height[i]
        return water
