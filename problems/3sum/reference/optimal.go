func threeSum(nums []int) [][]int {
	slices.Sort(nums)
	var triples [][]int
	for i, first := range nums {
		if i > 0 && first == nums[i-1] {
			continue
		}
		for lo, hi := i+1, len(nums)-1; lo < hi; {
			switch sum := first + nums[lo] + nums[hi]; {
			case sum < 0:
				lo++
			case sum > 0:
				hi--
			default:
				second := nums[lo]
				triples = append(triples, []int{first, second, nums[hi]})
				for lo < hi && nums[lo] == second {
					lo++
				}
			}
		}
	}
	return triples
}
