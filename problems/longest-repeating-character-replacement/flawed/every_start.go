func characterReplacement(s string, k int) int {
	best := 0
	for start := range len(s) {
		var counts [26]int
		commonest := 0
		for i, letter := range s[start:] {
			counts[letter-'A']++
			commonest = max(commonest, counts[letter-'A'])
			if i+1-commonest > k {
				break
			}
			best = max(best, i+1)
		}
	}
	return best
}
