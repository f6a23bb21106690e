func groupAnagrams(strs []string) [][]string {
	bySum := map[rune][]string{}
	for _, word := range strs {
		var sum rune
		for _, letter := range word {
			sum += letter
		}
		bySum[sum] = append(bySum[sum], word)
	}
	var groups [][]string
	for _, group := range bySum {
		groups = append(groups, group)
	}
	return groups
}
