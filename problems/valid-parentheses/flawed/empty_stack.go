func isValid(s string) bool {
	closer := map[rune]rune{'(': ')', '[': ']', '{': '}'}
	var owed []rune
	for _, c := range s {
		if closing, ok := closer[c]; ok {
			owed = append(owed, closing)
		} else if owed[len(owed)-1] == c {
			owed = owed[:len(owed)-1]
		} else {
			return false
		}
	}
	return len(owed) == 0
}
