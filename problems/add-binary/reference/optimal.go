import "slices"

func addBinary(a string, b string) string {
	var digits []byte
	var carry byte
	for i, j := len(a)-1, len(b)-1; i >= 0 || j >= 0 || carry > 0; i, j = i-1, j-1 {
		total := carry
		if i >= 0 {
			total += a[i] - '0'
		}
		if j >= 0 {
			total += b[j] - '0'
		}
		digits = append(digits, '0'+total%2)
		carry = total / 2
	}
	slices.Reverse(digits)
	return string(digits)
}
