func isAnagram(s string, t string) bool {
	letters := []byte(t)
	for _, c := range []byte(s) {
		at := slices.Index(letters, c)
		if at < 0 {
			return false
		}
		letters[at] = 0
	}
	return len(s) == len(t)
}
