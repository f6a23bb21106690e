func findTargetSumWays(nums []int, target int) int {
	excess := -target
	for _, x := range nums {
		excess += x
	}
	if excess < 0 || excess%2 == 1 {
		return 0
	}
	// The numbers with a minus must add up to half the excess.
	goal := excess / 2
	ways := make([]int, goal+1)
	ways[0] = 1
	for _, x := range nums {
		for total := goal; total >= x; total-- {
			ways[total] += ways[total-x]
		}
	}
	return ways[goal]
}
