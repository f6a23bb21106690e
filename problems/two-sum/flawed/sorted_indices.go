func twoSum(nums []int, target int) []int {
	sort.Ints(nums)
	lo, hi := 0, len(nums)-1
	for nums[lo]+nums[hi] != target {
		if nums[lo]+nums[hi] < target {
			lo++
		} else {
			hi--
		}
	}
	return []int{lo, hi}
}
