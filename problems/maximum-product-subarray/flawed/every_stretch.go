func maxProduct(nums []int) int {
	best := nums[0]
	for start := range nums {
		product := 1
		for _, x := range nums[start:] {
			product *= x
			best = max(best, product)
		}
	}
	return best
}
