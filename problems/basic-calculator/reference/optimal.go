func calculate(s string) int {
	type sum struct{ total, sign int }
	var outer []sum
	current, term := sum{0, 1}, 0
	for _, c := range s {
		switch c {
		case ' ':
		case '+':
			current, term = sum{current.total + current.sign*term, 1}, 0
		case '-':
			current, term = sum{current.total + current.sign*term, -1}, 0
		case '(':
			outer = append(outer, current)
			current = sum{0, 1}
		case ')':
			// The whole bracket becomes a term of the sum around it.
			term = current.total + current.sign*term
			current, outer = outer[len(outer)-1], outer[:len(outer)-1]
		default:
			term = term*10 + int(c-'0')
		}
	}
	return current.total + current.sign*term
}
