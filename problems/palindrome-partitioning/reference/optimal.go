import "slices"

func partition(s string) [][]string {
	var found [][]string
	var cut func(pieces []string, rest string)
	cut = func(pieces []string, rest string) {
		if rest == "" {
			found = append(found, slices.Clone(pieces))
		}
		for end := 1; end <= len(rest); end++ {
			if isPalindrome(rest[:end]) {
				cut(append(pieces, rest[:end]), rest[end:])
			}
		}
	}
	cut(nil, s)
	return found
}

func isPalindrome(s string) bool {
	for i := 0; i < len(s)/2; i++ {
		if s[i] != s[len(s)-1-i] {
			return false
		}
	}
	return true
}
