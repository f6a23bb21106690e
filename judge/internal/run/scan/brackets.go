package scan

import (
	"bytes"
	"strings"
)

// Partner returns the offset of the bracket that pairs with the one at an offset, or 0.
func (s *Source) Partner(at int) int {
	if s.partners == nil {
		s.partners = map[int]int{}
		var open []int
		for i, c := range s.Code {
			if c == '(' || c == '[' || c == '{' {
				open = append(open, i)
			} else if last := len(open) - 1; last >= 0 && (c == ')' || c == ']' || c == '}') {
				s.partners[i], s.partners[open[last]], open = open[last], i, open[:last]
			}
		}
	}
	return s.partners[at]
}

// Follows reports whether the code at an offset, past any space, starts with a prefix.
func (s *Source) Follows(at int, prefix string) bool {
	return bytes.HasPrefix(bytes.TrimSpace(s.Code[at:]), []byte(prefix))
}

// WordBefore returns the name, dots and all, that ends at an offset, and where it starts.
func (s *Source) WordBefore(at int) (string, int) {
	head := bytes.TrimRight(s.Code[:at], " \t\r\n")
	start := bytes.LastIndexAny(head, " \t\r\n(){}[];,=?:!&|+-*/>") + 1
	return string(head[start:]), start
}

// ExpressionEnd returns where the argument or statement that starts at an offset ends.
func (s *Source) ExpressionEnd(at int) int {
	for ; at < len(s.Code) && !strings.ContainsRune(",;)]}", rune(s.Code[at])); at++ {
		at = max(at, s.Partner(at))
	}
	return at
}
