func singleNumber(nums []int) int {
	for _, candidate := range nums {
		count := 0
		for _, x := range nums {
			if x == candidate {
				count++
			}
		}
		if count == 1 {
			return candidate
		}
	}
	return 0
}
