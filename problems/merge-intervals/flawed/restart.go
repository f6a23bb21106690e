func merge(intervals [][]int) [][]int {
	for {
		i, j := overlapping(intervals)
		if i < 0 {
			return intervals
		}
		a, b := intervals[i], intervals[j]
		intervals[i] = []int{min(a[0], b[0]), max(a[1], b[1])}
		intervals = slices.Delete(intervals, j, j+1)
	}
}

func overlapping(intervals [][]int) (int, int) {
	for i, a := range intervals {
		for j := i + 1; j < len(intervals); j++ {
			if b := intervals[j]; a[0] <= b[1] && b[0] <= a[1] {
				return i, j
			}
		}
	}
	return -1, -1
}
