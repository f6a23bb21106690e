func maxSubArray(nums []int) int {
	best := nums[0]
	for start := range nums {
		sum := 0
		for _, x := range nums[start:] {
			sum += x
			best = max(best, sum)
		}
	}
	return best
}
