func minInterval(intervals [][]int, queries []int) []int {
	sizes := make([]int, len(queries))
	for i, query := range queries {
		sizes[i] = -1
		for _, interval := range intervals {
			left, right := interval[0], interval[1]
			if left <= query && query <= right && (sizes[i] < 0 || right-left+1 < sizes[i]) {
				sizes[i] = right - left + 1
			}
		}
	}
	return sizes
}
