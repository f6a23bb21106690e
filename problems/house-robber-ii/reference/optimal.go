func rob(nums []int) int {
	if len(nums) == 1 {
		return nums[0]
	}
	return max(robRow(nums[1:]), robRow(nums[:len(nums)-1]))
}

func robRow(row []int) int {
	before, best := 0, 0
	for _, coins := range row {
		before, best = best, max(best, before+coins)
	}
	return best
}
