func climbStairs(n int) int {
	ways := make([]int, n+1)
	ways[1], ways[2] = 1, 2
	for step := 3; step <= n; step++ {
		ways[step] = ways[step-1] + ways[step-2]
	}
	return ways[n]
}
