func longestConsecutive(nums []int) int {
	present := map[int]bool{}
	for _, x := range nums {
		present[x] = true
	}
	best := 0
	for start := range present {
		if present[start-1] {
			continue
		}
		end := start
		for present[end] {
			end++
		}
		if end-start > best {
			best = end - start
		}
	}
	return best
}
