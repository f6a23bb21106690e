func closes(s string, open int) bool {
	switch {
	case open < 0 || s == "":
		return open == 0
	case s[0] == '(':
		return closes(s[1:], open+1)
	case s[0] == ')':
		return closes(s[1:], open-1)
	}
	return closes(s[1:], open+1) || closes(s[1:], open-1) || closes(s[1:], open)
}

func checkValidString(s string) bool {
	return closes(s, 0)
}
