func isValid(s string) bool {
	var owed []rune
	for _, c := range s {
		switch c {
		case '(':
			owed = append(owed, ')')
		case '[':
			owed = append(owed, ']')
		case '{':
			owed = append(owed, '}')
		default:
			if len(owed) == 0 || owed[len(owed)-1] != c {
				return false
			}
			owed = owed[:len(owed)-1]
		}
	}
	return len(owed) == 0
}
