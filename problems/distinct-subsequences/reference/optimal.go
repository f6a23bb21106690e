func numDistinct(s string, t string) int {
	ways := make([]int, len(t)+1)
	ways[0] = 1
	for i := range s {
		// Downward, so that this letter fills only one place.
		for j := len(t) - 1; j >= 0; j-- {
			if t[j] == s[i] {
				ways[j+1] += ways[j]
			}
		}
	}
	return ways[len(t)]
}
