func checkInclusion(s1 string, s2 string) bool {
	letters := []byte(s1)
	var found func(fixed int) bool
	found = func(fixed int) bool {
		if fixed == len(letters) {
			return strings.Contains(s2, string(letters))
		}
		for i := fixed; i < len(letters); i++ {
			letters[fixed], letters[i] = letters[i], letters[fixed]
			if found(fixed + 1) {
				return true
			}
			letters[fixed], letters[i] = letters[i], letters[fixed]
		}
		return false
	}
	return len(s1) <= len(s2) && found(0)
}
