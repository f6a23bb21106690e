func minCostClimbingStairs(cost []int) int {
	var from func(step int) int
	from = func(step int) int {
		if step >= len(cost) {
			return 0
		}
		return cost[step] + min(from(step+1), from(step+2))
	}
	return min(from(0), from(1))
}
