func minDistance(word1 string, word2 string) int {
	if word1 == "" || word2 == "" {
		return len(word1) + len(word2)
	}
	if word1[0] == word2[0] {
		return minDistance(word1[1:], word2[1:])
	}
	return 1 + min(minDistance(word1[1:], word2), minDistance(word1, word2[1:]), minDistance(word1[1:], word2[1:]))
}
