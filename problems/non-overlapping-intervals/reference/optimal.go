func eraseOverlapIntervals(intervals [][]int) int {
	slices.SortFunc(intervals, func(a, b []int) int { return a[1] - b[1] })
	removed, freeFrom := 0, math.MinInt
	for _, interval := range intervals {
		if interval[0] < freeFrom {
			removed++
		} else {
			freeFrom = interval[1]
		}
	}
	return removed
}
