class Solution {
    public int trap(int[] height) {
        int water = 0, leftWall = 0, rightWall = 0;
        int lo = 0, hi = height.length - 1;
        while (lo < hi) {
            leftWall = Math.max(leftWall, height[lo]);
            rightWall = Math.max(rightWall, height[hi]);
            if (leftWall < rightWall) {
                water += leftWall - height[lo++];
            } else {
                water += rightWall - height[hi--];
            }
        }
        return water;
    }
}
