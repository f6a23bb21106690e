func maxCoins(nums []int) int {
	row := append(append([]int{1}, nums...), 1)
	var between func(left, right int) int
	between = func(left, right int) int {
		best := 0
		for last := left + 1; last < right; last++ {
			best = max(best, between(left, last)+row[left]*row[last]*row[right]+between(last, right))
		}
		return best
	}
	return between(0, len(row)-1)
}
