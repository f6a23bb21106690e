func characterReplacement(s string, k int) int {
	var counts [26]int
	start, most := 0, 0
	for end, letter := range s {
		counts[letter-'A']++
		// Never lowered, since only a higher count can give a longer window.
		if counts[letter-'A'] > most {
			most = counts[letter-'A']
		}
		if end-start+1 > most+k {
			counts[s[start]-'A']--
			start++
		}
	}
	return len(s) - start
}
