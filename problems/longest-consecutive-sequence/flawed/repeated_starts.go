func longestConsecutive(nums []int) int {
	present := map[int]bool{}
	for _, value := range nums {
		present[value] = true
	}
	best := 0
	for _, start := range nums {
		if !present[start-1] {
			end := start
			for present[end] {
				end++
			}
			best = max(best, end-start)
		}
	}
	return best
}
