func minDistance(word1 string, word2 string) int {
	n := len(word2)
	above, row := make([]int, n+1), make([]int, n+1)
	for j := range above {
		above[j] = j
	}
	for i := range word1 {
		row[0] = i + 1
		for j := range word2 {
			if word1[i] == word2[j] {
				row[j+1] = above[j]
			} else {
				row[j+1] = 1 + min(above[j], above[j+1], row[j])
			}
		}
		above, row = row, above
	}
	return above[n]
}
