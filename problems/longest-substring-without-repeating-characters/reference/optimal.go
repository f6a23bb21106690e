func lengthOfLongestSubstring(s string) int {
	// after[c] is the index just past the latest c.
	var after [128]int
	start, best := 0, 0
	for i, c := range s {
		start = max(start, after[c])
		after[c] = i + 1
		best = max(best, i-start+1)
	}
	return best
}
