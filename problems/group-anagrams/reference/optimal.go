func groupAnagrams(strs []string) [][]string {
	var groups [][]string
	place := map[[26]byte]int{}
	for _, word := range strs {
		var counts [26]byte
		for _, letter := range word {
			counts[letter-'a']++
		}
		i, ok := place[counts]
		if !ok {
			i = len(groups)
			place[counts] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], word)
	}
	return groups
}
