func lengthOfLIS(nums []int) int {
	return longestAbove(nums, -10001)
}

func longestAbove(nums []int, last int) int {
	if len(nums) == 0 {
		return 0
	}
	best := longestAbove(nums[1:], last)
	if nums[0] > last {
		if kept := 1 + longestAbove(nums[1:], nums[0]); kept > best {
			best = kept
		}
	}
	return best
}
