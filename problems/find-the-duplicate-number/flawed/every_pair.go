func findDuplicate(nums []int) int {
	for i, value := range nums {
		for _, earlier := range nums[:i] {
			if earlier == value {
				return value
			}
		}
	}
	return -1
}
