func containsDuplicate(nums []int) bool {
	for i, value := range nums {
		for _, earlier := range nums[:i] {
			if earlier == value {
				return true
			}
		}
	}
	return false
}
