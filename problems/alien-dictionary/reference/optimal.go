func alienOrder(words []string) string {
	// Sets of letters, as bit masks.
	var unplaced int
	var earlier [26]int
	for _, word := range words {
		for _, letter := range word {
			unplaced |= 1 << (letter - 'a')
		}
	}
	for w := 1; w < len(words); w++ {
		first, second := words[w-1], words[w]
		i := 0
		for i < len(first) && i < len(second) && first[i] == second[i] {
			i++
		}
		if i == len(first) {
			continue
		}
		if i == len(second) {
			return ""
		}
		earlier[second[i]-'a'] |= 1 << (first[i] - 'a')
	}
	var order []byte
	for unplaced != 0 {
		before := unplaced
		for letter, needed := range earlier {
			if unplaced&(1<<letter) != 0 && needed&unplaced == 0 {
				order = append(order, byte('a'+letter))
				unplaced ^= 1 << letter
			}
		}
		if unplaced == before {
			return ""
		}
	}
	return string(order)
}
