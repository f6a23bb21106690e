func productExceptSelf(nums []int) []int {
	product := 1
	for _, x := range nums {
		product *= x
	}
	result := make([]int, len(nums))
	for i, x := range nums {
		result[i] = product / x
	}
	return result
}
