func productExceptSelf(nums []int) []int {
	result := make([]int, len(nums))
	for i := range nums {
		result[i] = 1
		for j, x := range nums {
			if j != i {
				result[i] *= x
			}
		}
	}
	return result
}
