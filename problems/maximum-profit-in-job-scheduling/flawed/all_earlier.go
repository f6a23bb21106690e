func jobScheduling(startTime []int, endTime []int, profit []int) int {
	type job struct{ start, end, profit int }
	jobs := make([]job, len(profit))
	for i := range jobs {
		jobs[i] = job{startTime[i], endTime[i], profit[i]}
	}
	slices.SortFunc(jobs, func(a, b job) int { return a.end - b.end })
	best := make([]int, len(jobs))
	for i, last := range jobs {
		for j, earlier := range jobs[:i] {
			if earlier.end <= last.start {
				best[i] = max(best[i], best[j])
			}
		}
		best[i] += last.profit
	}
	return slices.Max(best)
}
