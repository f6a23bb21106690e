func merge(intervals [][]int) [][]int {
	slices.SortFunc(intervals, func(a, b []int) int { return a[0] - b[0] })
	var merged [][]int
	for _, next := range intervals {
		if last := len(merged) - 1; last >= 0 && next[0] <= merged[last][1] {
			merged[last][1] = max(merged[last][1], next[1])
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}
