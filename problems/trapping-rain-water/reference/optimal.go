func trap(height []int) int {
	water, leftWall, rightWall := 0, 0, 0
	for lo, hi := 0, len(height)-1; lo < hi; {
		leftWall = max(leftWall, height[lo])
		rightWall = max(rightWall, height[hi])
		if leftWall < rightWall {
			water += leftWall - height[lo]
			lo++
		} else {
			water += rightWall - height[hi]
			hi--
		}
	}
	return water
}
