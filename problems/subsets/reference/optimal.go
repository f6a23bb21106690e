func subsets(nums []int) [][]int {
	var all [][]int
	var chosen []int
	var decide func(i int)
	decide = func(i int) {
		if i == len(nums) {
			all = append(all, append([]int{}, chosen...))
			return
		}
		decide(i + 1)
		chosen = append(chosen, nums[i])
		decide(i + 1)
		chosen = chosen[:len(chosen)-1]
	}
	decide(0)
	return all
}
