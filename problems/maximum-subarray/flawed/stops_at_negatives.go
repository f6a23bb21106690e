func maxSubArray(nums []int) int {
	best, sum := nums[0], 0
	for _, x := range nums {
		sum += x
		if sum > best {
			best = sum
		}
		if x < 0 {
			sum = 0
		}
	}
	return best
}
