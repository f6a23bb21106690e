func largestRectangleArea(heights []int) int {
	rising := []int{-1} // -1 stands for the left edge
	best := 0
	for right := 0; right <= len(heights); right++ {
		for len(rising) > 1 {
			height := heights[rising[len(rising)-1]]
			if right < len(heights) && height < heights[right] {
				break
			}
			rising = rising[:len(rising)-1]
			best = max(best, height*(right-rising[len(rising)-1]-1))
		}
		rising = append(rising, right)
	}
	return best
}
