func eraseOverlapIntervals(intervals [][]int) int {
	slices.SortFunc(intervals, func(a, b []int) int { return a[1] - b[1] })
	kept := make([]int, len(intervals))
	for i, last := range intervals {
		kept[i] = 1
		for j, earlier := range intervals[:i] {
			if earlier[1] <= last[0] {
				kept[i] = max(kept[i], kept[j]+1)
			}
		}
	}
	return len(intervals) - slices.Max(kept)
}
