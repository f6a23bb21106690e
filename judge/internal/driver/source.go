package driver

import (
	"bytes"
	"regexp"
	"slices"
)

// A source is a solution's text, with what the driver needs to know of it.
type source struct {
	text        []byte
	code        []byte // text with comments and literals blanked, offset for offset
	definitions []definition
}

// A definition is a function, type or variable outside every function's body.
type definition struct {
	name  string
	owner string // the class around it, if one is
	at    int    // the offset of its name

	isType bool
}

func read(d *dialect, text []byte) *source {
	s := &source{text: bytes.Clone(text), code: blankOut(d.name, text)}
	s.definitions = d.outline(s)
	return s
}

func (s *source) has(pattern string) bool { return regexp.MustCompile(pattern).Match(s.code) }

// find returns the offsets of each match in the code, and of its groups.
func (s *source) find(pattern string) [][]int {
	return regexp.MustCompile(pattern).FindAllSubmatchIndex(s.code, -1)
}

func (s *source) lookUp(name string) (definition, bool) {
	i := slices.IndexFunc(s.definitions, func(def definition) bool { return def.name == name })
	if i < 0 {
		return definition{}, false
	}
	return s.definitions[i], true
}

func (s *source) defines(name string) bool {
	_, ok := s.lookUp(name)
	return ok
}

func (s *source) balanced() bool {
	count := func(c byte) int { return bytes.Count(s.code, []byte{c}) }
	return count('{') == count('}') && count('(') == count(')')
}

// overwrite replaces the first group of each match with a word that is no
// longer than it, padded with spaces, so that nothing else moves.
func (s *source) overwrite(pattern, word string) {
	for _, m := range s.find(pattern) {
		for _, view := range [][]byte{s.text, s.code} {
			blank(view[m[2]:m[3]])
			copy(view[m[2]:m[3]], word)
		}
	}
}

// An insertion is text to add at an offset. Only the last may break a line.
type insertion struct {
	at   int
	text string
}

func (s *source) with(insertions ...insertion) []byte {
	slices.SortStableFunc(insertions, func(a, b insertion) int { return a.at - b.at })
	var out []byte
	done := 0
	for _, in := range insertions {
		out = append(append(out, s.text[done:in.at]...), in.text...)
		done = in.at
	}
	return append(out, s.text[done:]...)
}

// blank turns all but line breaks into spaces.
func blank(text []byte) {
	for i, c := range text {
		if c != '\n' && c != '\r' {
			text[i] = ' '
		}
	}
}

// group returns the first group that took part in a match, and its offset.
func group(text []byte, match []int) (string, int) {
	for i := 2; i < len(match); i += 2 {
		if match[i] >= 0 {
			return string(text[match[i]:match[i+1]]), match[i]
		}
	}
	return "", match[0]
}
