func findKthLargest(nums []int, k int) int {
	taken := make([]bool, len(nums))
	best := -1
	for range k {
		best = -1
		for i := range nums {
			if !taken[i] && (best < 0 || nums[i] > nums[best]) {
				best = i
			}
		}
		taken[best] = true
	}
	return nums[best]
}
