func removeDuplicates(nums []int) int {
	kept := 1
	for _, value := range nums {
		if value != nums[kept-1] {
			nums[kept] = value
			kept++
		}
	}
	return kept
}
