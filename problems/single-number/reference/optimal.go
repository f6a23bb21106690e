func singleNumber(nums []int) int {
	unpaired := 0
	for _, value := range nums {
		unpaired ^= value
	}
	return unpaired
}
