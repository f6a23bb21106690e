func robRow(nums []int, i int) int {
	if i >= len(nums) {
		return 0
	}
	return max(robRow(nums, i+1), nums[i]+robRow(nums, i+2))
}

func rob(nums []int) int {
	return max(robRow(nums, 1), nums[0]+robRow(nums[:len(nums)-1], 2))
}
