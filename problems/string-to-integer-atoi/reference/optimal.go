import (
	"math"
	"strings"
)

func myAtoi(s string) int {
	s = strings.TrimLeft(s, " ")
	s, negative := strings.CutPrefix(s, "-")
	if !negative {
		s = strings.TrimPrefix(s, "+")
	}
	value := 0
	for _, c := range s {
		if c < '0' || c > '9' {
			break
		}
		value = min(value*10+int(c-'0'), -math.MinInt32)
	}
	if negative {
		return -value
	}
	return min(value, math.MaxInt32)
}
