func lengthOfLongestSubstring(s string) int {
	window := map[rune]bool{}
	best := 0
	for _, c := range s {
		if window[c] {
			clear(window)
		}
		window[c] = true
		best = max(best, len(window))
	}
	return best
}
