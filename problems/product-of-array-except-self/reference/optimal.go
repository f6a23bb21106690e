func productExceptSelf(nums []int) []int {
	result := make([]int, len(nums))
	left := 1
	for i, x := range nums {
		result[i] = left
		left *= x
	}
	right := 1
	for i := len(nums) - 1; i >= 0; i-- {
		result[i] *= right
		right *= nums[i]
	}
	return result
}
