func removeDuplicates(nums []int) int {
	length := len(nums)
	for i := 1; i < length; {
		if nums[i] != nums[i-1] {
			i++
			continue
		}
		length--
		for j := i; j < length; j++ {
			nums[j] = nums[j+1]
		}
	}
	return length
}
