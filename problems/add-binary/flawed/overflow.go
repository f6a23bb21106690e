import "strconv"

func addBinary(a string, b string) string {
	x, _ := strconv.ParseUint(a, 2, 64)
	y, _ := strconv.ParseUint(b, 2, 64)
	return strconv.FormatUint(x+y, 2)
}
