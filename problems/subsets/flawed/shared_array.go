func subsets(nums []int) [][]int {
	all := [][]int{{}}
	for _, x := range nums {
		for _, chosen := range all {
			all = append(all, append(chosen, x))
		}
	}
	return all
}
