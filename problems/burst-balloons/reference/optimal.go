func maxCoins(nums []int) int {
	values := append(append([]int{1}, nums...), 1)
	n := len(values)
	// best[left][right] covers the balloons strictly between the two.
	best := make([][]int, n)
	for left := n - 1; left >= 0; left-- {
		best[left] = make([]int, n)
		for right := left + 2; right < n; right++ {
			for last := left + 1; last < right; last++ {
				earned := values[left] * values[last] * values[right]
				best[left][right] = max(best[left][right], best[left][last]+earned+best[last][right])
			}
		}
	}
	return best[0][n-1]
}
