package growth

import (
	"cmp"
	"slices"
	"strings"
)

// insertion is text to add to a source file, at an offset.
type insertion struct {
	at   int
	text string
}

// around wraps an expression in a call.
func around(edits []insertion, function string, from, to int) []insertion {
	return append(edits, insertion{from, function + "("}, insertion{to, ")"})
}

// apply makes the insertions. At one offset an expression ends before anything else starts.
func apply(source []byte, edits []insertion) []byte {
	late := func(edit insertion) int { return min(len(strings.TrimPrefix(edit.text, ")")), 1) }
	slices.SortStableFunc(edits, func(a, b insertion) int { return cmp.Or(a.at-b.at, late(a)-late(b)) })
	var out []byte
	done := 0
	for _, edit := range edits {
		out = append(append(out, source[done:edit.at]...), edit.text...)
		done = edit.at
	}
	return append(out, source[done:]...)
}
