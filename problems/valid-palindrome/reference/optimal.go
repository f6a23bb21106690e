import "unicode"

func isPalindrome(s string) bool {
	for lo, hi := 0, len(s)-1; lo < hi; {
		left, right := rune(s[lo]), rune(s[hi])
		switch {
		case !unicode.IsLetter(left) && !unicode.IsDigit(left):
			lo++
		case !unicode.IsLetter(right) && !unicode.IsDigit(right):
			hi--
		case unicode.ToLower(left) != unicode.ToLower(right):
			return false
		default:
			lo++
			hi--
		}
	}
	return true
}
