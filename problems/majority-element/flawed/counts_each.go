func majorityElement(nums []int) int {
	for _, candidate := range nums {
		count := 0
		for _, x := range nums {
			if x == candidate {
				count++
			}
		}
		if 2*count > len(nums) {
			return candidate
		}
	}
	return 0
}
