import (
	"fmt"
	"strconv"
	"strings"
)

type Codec struct{}

func (c *Codec) Encode(strs []string) string {
	var packed strings.Builder
	for _, text := range strs {
		fmt.Fprintf(&packed, "%d:%s", len(text), text)
	}
	return packed.String()
}

func (c *Codec) Decode(s string) []string {
	var strs []string
	for s != "" {
		digits, rest, _ := strings.Cut(s, ":")
		length, _ := strconv.Atoi(digits)
		strs = append(strs, rest[:length])
		s = rest[length:]
	}
	return strs
}
