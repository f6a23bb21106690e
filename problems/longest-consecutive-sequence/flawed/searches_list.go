func longestConsecutive(nums []int) int {
	best := 0
	for _, start := range nums {
		length := 1
		for slices.Contains(nums, start+length) {
			length++
		}
		best = max(best, length)
	}
	return best
}
