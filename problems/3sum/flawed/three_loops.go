func threeSum(nums []int) [][]int {
	slices.Sort(nums)
	seen := map[[2]int]bool{}
	var triples [][]int
	for i, a := range nums {
		for j := i + 1; j < len(nums); j++ {
			b := nums[j]
			for _, c := range nums[j+1:] {
				if a+b+c == 0 && !seen[[2]int{a, b}] {
					seen[[2]int{a, b}] = true
					triples = append(triples, []int{a, b, c})
				}
			}
		}
	}
	return triples
}
