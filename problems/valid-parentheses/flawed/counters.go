func isValid(s string) bool {
	var open [3]int
	for _, c := range s {
		if kind := strings.IndexRune("([{", c); kind >= 0 {
			open[kind]++
			continue
		}
		kind := strings.IndexRune(")]}", c)
		if open[kind] == 0 {
			return false
		}
		open[kind]--
	}
	return open == [3]int{}
}
