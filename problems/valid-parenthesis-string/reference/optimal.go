func checkValidString(s string) bool {
	// The range of how many brackets could be open.
	fewest, most := 0, 0
	for _, symbol := range s {
		switch symbol {
		case '(':
			fewest, most = fewest+1, most+1
		case ')':
			fewest, most = fewest-1, most-1
		default:
			fewest, most = fewest-1, most+1
		}
		if most < 0 {
			return false
		}
		fewest = max(fewest, 0)
	}
	return fewest == 0
}
