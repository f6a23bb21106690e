func maxSubArray(nums []int) int {
	best, ending := nums[0], 0
	for _, x := range nums {
		if ending < 0 {
			ending = 0
		}
		ending += x
		if ending > best {
			best = ending
		}
	}
	return best
}
