import (
	"math"
	"strings"
)

func myAtoi(s string) int {
	s = strings.TrimLeft(s, " ")
	sign, value := 1, 0
	for i, c := range s {
		if c >= '0' && c <= '9' {
			value = value*10 + int(c-'0')
		} else if i == 0 && c == '-' {
			sign = -1
		} else if i > 0 || c != '+' {
			break
		}
	}
	return max(math.MinInt32, min(sign*value, math.MaxInt32))
}
