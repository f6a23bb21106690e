func majorityElement(nums []int) int {
	candidate, lead := 0, 0
	for _, x := range nums {
		if lead == 0 {
			candidate = x
		}
		if x == candidate {
			lead++
		} else {
			lead--
		}
	}
	return candidate
}
