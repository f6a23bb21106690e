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
				triples = append(triples, []int{first, nums[lo], nums[hi]})
				lo++
				hi--
			}
		}
	}
	return triples
}
