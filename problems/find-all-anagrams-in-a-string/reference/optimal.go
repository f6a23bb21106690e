func findAnagrams(s string, p string) []int {
	var wanted, window [26]int
	for _, letter := range p {
		wanted[letter-'a']++
	}
	var starts []int
	for i, letter := range s {
		window[letter-'a']++
		if i >= len(p) {
			window[s[i-len(p)]-'a']--
		}
		if window == wanted {
			starts = append(starts, i-len(p)+1)
		}
	}
	return starts
}
