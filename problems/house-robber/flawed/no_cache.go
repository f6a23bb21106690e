func rob(nums []int) int {
	var best func(i int) int
	best = func(i int) int {
		if i >= len(nums) {
			return 0
		}
		return max(best(i+1), nums[i]+best(i+2))
	}
	return best(0)
}
