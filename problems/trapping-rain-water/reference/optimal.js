function trap(height) {
  let water = 0;
  let leftWall = 0;
  let rightWall = 0;
  for (let lo = 0, hi = height.length - 1; lo < hi; ) {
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
