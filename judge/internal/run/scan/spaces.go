package scan

import (
	"bytes"
	"regexp"
	"slices"
	"unicode/utf8"
)

// oddSpace matches what code brings along from a page or a document, and no one can see.
var oddSpace = regexp.MustCompile(`[\x{a0}\x{2000}-\x{200b}\x{202f}\x{205f}\x{2060}\x{3000}]`)

func isASCII(text []byte) bool {
	return !slices.ContainsFunc(text, func(c byte) bool { return c >= utf8.RuneSelf })
}

// OddSpace returns the first space that is not ASCII, outside comments and literals,
// and its line. The line is 0 if there is none.
func (y *Syntax) OddSpace(text []byte) (space rune, line int) {
	code := y.Blank(oddSpace.ReplaceAllFunc(text, func(space []byte) []byte { return bytes.Repeat([]byte{0}, len(space)) }))
	for _, m := range oddSpace.FindAllIndex(text, -1) {
		if code[m[0]] == 0 {
			space, _ = utf8.DecodeRune(text[m[0]:])
			return space, 1 + bytes.Count(text[:m[0]], []byte("\n"))
		}
	}
	return 0, 0
}
