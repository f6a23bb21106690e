func lengthOfLongestSubstring(s string) int {
	best := 0
	for i := range len(s) {
		for j := i + 1; j <= len(s); j++ {
			if allDifferent(s[i:j]) {
				best = max(best, j-i)
			}
		}
	}
	return best
}

func allDifferent(s string) bool {
	var seen [128]bool
	for _, c := range s {
		if seen[c] {
			return false
		}
		seen[c] = true
	}
	return true
}
