func minCostClimbingStairs(cost []int) int {
	below, here := 0, 0
	for i := 2; i <= len(cost); i++ {
		below, here = here, min(here+cost[i-1], below+cost[i-2])
	}
	return here
}
