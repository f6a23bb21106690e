func isPalindrome(s string) bool {
	forwards, backwards := "", ""
	for _, c := range strings.ToLower(s) {
		if 'a' <= c && c <= 'z' || '0' <= c && c <= '9' {
			forwards += string(c)
			backwards = string(c) + backwards
		}
	}
	return forwards == backwards
}
