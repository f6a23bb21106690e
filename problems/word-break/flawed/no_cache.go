func wordBreak(s string, wordDict []string) bool {
	for _, word := range wordDict {
		if strings.HasPrefix(s, word) && wordBreak(s[len(word):], wordDict) {
			return true
		}
	}
	return s == ""
}
