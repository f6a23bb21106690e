func groupAnagrams(strs []string) [][]string {
	var groups [][]string
	for _, word := range strs {
		i := 0
		for i < len(groups) && !isAnagram(groups[i][0], word) {
			i++
		}
		if i == len(groups) {
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], word)
	}
	return groups
}

func isAnagram(a, b string) bool {
	x, y := []byte(a), []byte(b)
	slices.Sort(x)
	slices.Sort(y)
	return slices.Equal(x, y)
}
