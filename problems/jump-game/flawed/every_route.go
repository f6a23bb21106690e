func canJump(nums []int) bool {
	if nums[0] >= len(nums)-1 {
		return true
	}
	for distance := nums[0]; distance > 0; distance-- {
		if canJump(nums[distance:]) {
			return true
		}
	}
	return false
}
