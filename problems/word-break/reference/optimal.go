func wordBreak(s string, wordDict []string) bool {
	words := map[string]bool{}
	longest := 0
	for _, word := range wordDict {
		words[word] = true
		longest = max(longest, len(word))
	}
	splits := make([]bool, len(s)+1)
	splits[0] = true
	for end := 1; end <= len(s); end++ {
		for start := max(0, end-longest); start < end && !splits[end]; start++ {
			splits[end] = splits[start] && words[s[start:end]]
		}
	}
	return splits[len(s)]
}
