func generateParenthesis(n int) []string {
	var found []string
	text := make([]byte, 2*n)
	var extend func(opened, closed int)
	extend = func(opened, closed int) {
		if closed == n {
			found = append(found, string(text))
			return
		}
		if opened < n {
			text[opened+closed] = '('
			extend(opened+1, closed)
		}
		if closed < opened {
			text[opened+closed] = ')'
			extend(opened, closed+1)
		}
	}
	extend(0, 0)
	return found
}
