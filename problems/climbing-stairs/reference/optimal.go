func climbStairs(n int) int {
	below, here := 0, 1
	for step := 0; step < n; step++ {
		below, here = here, below+here
	}
	return here
}
