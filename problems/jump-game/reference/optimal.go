func canJump(nums []int) bool {
	reach := 0
	for i, distance := range nums {
		if i > reach {
			return false
		}
		reach = max(reach, i+distance)
	}
	return true
}
