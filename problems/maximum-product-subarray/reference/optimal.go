func maxProduct(nums []int) int {
	best, high, low := nums[0], 1, 1
	for _, x := range nums {
		if x < 0 {
			high, low = low, high
		}
		high = max(x, high*x)
		low = min(x, low*x)
		best = max(best, high)
	}
	return best
}
