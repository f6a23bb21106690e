func jobScheduling(startTime []int, endTime []int, profit []int) int {
	type job struct{ start, end, pay int }
	jobs := make([]job, len(profit))
	for i := range jobs {
		jobs[i] = job{startTime[i], endTime[i], profit[i]}
	}
	slices.SortFunc(jobs, func(a, b job) int { return a.end - b.end })
	// best[i] is the most that the first i jobs to end can earn.
	best := make([]int, len(jobs)+1)
	for i, current := range jobs {
		finished := sort.Search(i, func(k int) bool { return jobs[k].end > current.start })
		best[i+1] = max(best[i], best[finished]+current.pay)
	}
	return best[len(jobs)]
}
