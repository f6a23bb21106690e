func tally(word string) (counts [26]int) {
	for _, letter := range word {
		counts[letter-'a']++
	}
	return counts
}

func findAnagrams(s string, p string) []int {
	wanted := tally(p)
	var starts []int
	for start := 0; start+len(p) <= len(s); start++ {
		if tally(s[start:start+len(p)]) == wanted {
			starts = append(starts, start)
		}
	}
	return starts
}
