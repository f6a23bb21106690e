func longestCommonSubsequence(text1 string, text2 string) int {
	if text1 == "" || text2 == "" {
		return 0
	}
	if text1[0] == text2[0] {
		return 1 + longestCommonSubsequence(text1[1:], text2[1:])
	}
	a := longestCommonSubsequence(text1[1:], text2)
	b := longestCommonSubsequence(text1, text2[1:])
	if a > b {
		return a
	}
	return b
}
