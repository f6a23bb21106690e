func longestCommonSubsequence(text1 string, text2 string) int {
	if len(text2) > len(text1) {
		text1, text2 = text2, text1
	}
	above, row := make([]int, len(text2)+1), make([]int, len(text2)+1)
	for i := range text1 {
		for j := range text2 {
			switch {
			case text1[i] == text2[j]:
				row[j+1] = above[j] + 1
			case above[j+1] > row[j]:
				row[j+1] = above[j+1]
			default:
				row[j+1] = row[j]
			}
		}
		above, row = row, above
	}
	return above[len(text2)]
}
