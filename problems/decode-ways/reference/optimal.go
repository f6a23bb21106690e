func numDecodings(s string) int {
	before, ways := 0, 1
	for i := range s {
		extended := 0
		if s[i] != '0' {
			extended = ways
		}
		if i > 0 && (s[i-1] == '1' || s[i-1] == '2' && s[i] <= '6') {
			extended += before
		}
		before, ways = ways, extended
	}
	return ways
}
