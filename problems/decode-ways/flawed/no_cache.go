func numDecodings(s string) int {
	if s == "" {
		return 1
	}
	if s[0] == '0' {
		return 0
	}
	ways := numDecodings(s[1:])
	if len(s) >= 2 && s[:2] <= "26" {
		ways += numDecodings(s[2:])
	}
	return ways
}
