func canConstruct(ransomNote string, magazine string) bool {
	letters := []byte(magazine)
	for _, c := range []byte(ransomNote) {
		at := slices.Index(letters, c)
		if at < 0 {
			return false
		}
		letters[at] = 0
	}
	return true
}
