import "slices"

func subsetsWithDup(nums []int) [][]int {
	slices.Sort(nums)
	var found [][]int
	var extend func(chosen []int, start int)
	extend = func(chosen []int, start int) {
		found = append(found, slices.Clone(chosen))
		for i := start; i < len(nums); i++ {
			if i == start || nums[i] != nums[i-1] {
				extend(append(chosen, nums[i]), i+1)
			}
		}
	}
	extend([]int{}, 0)
	return found
}
