func trap(height []int) int {
	water := 0
	for i, h := range height {
		water += min(slices.Max(height[:i+1]), slices.Max(height[i:])) - h
	}
	return water
}
