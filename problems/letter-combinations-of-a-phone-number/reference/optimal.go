var keys = []string{"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}

func letterCombinations(digits string) []string {
	var found []string
	var extend func(prefix string)
	extend = func(prefix string) {
		if len(prefix) == len(digits) {
			found = append(found, prefix)
			return
		}
		for _, letter := range keys[digits[len(prefix)]-'0'] {
			extend(prefix + string(letter))
		}
	}
	extend("")
	return found
}
