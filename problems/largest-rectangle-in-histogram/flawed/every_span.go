func largestRectangleArea(heights []int) int {
	best := 0
	for left, lowest := range heights {
		for i, height := range heights[left:] {
			lowest = min(lowest, height)
			best = max(best, lowest*(i+1))
		}
	}
	return best
}
