func numDistinct(s string, t string) int {
	if t == "" {
		return 1
	}
	ways := 0
	for i := range len(s) {
		if s[i] == t[0] {
			ways += numDistinct(s[i+1:], t[1:])
		}
	}
	return ways
}
