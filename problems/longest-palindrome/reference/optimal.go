func longestPalindrome(s string) int {
	var counts [128]int
	for _, letter := range s {
		counts[letter]++
	}
	paired := 0
	for _, count := range counts {
		paired += count / 2 * 2
	}
	return min(paired+1, len(s))
}
