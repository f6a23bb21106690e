package scan

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Source is a file's text, and what the scanner made of it.
type Source struct {
	Text []byte
	Code []byte // Text with comments and literals blanked, offset for offset

	syntax     *Syntax
	hide       func(*Source)
	insertions []insertion
	partners   map[int]int
}

// Read scans a copy of text. hide, which may be nil, blanks the code that the
// language itself would drop.
func (y *Syntax) Read(text []byte, hide func(*Source)) *Source {
	s := &Source{syntax: y, hide: hide}
	s.reset(bytes.Clone(text))
	return s
}

func (s *Source) reset(text []byte) {
	s.Text, s.Code, s.insertions, s.partners = text, s.syntax.Blank(text), nil, nil
	if s.hide != nil {
		s.hide(s)
	}
}

// Has reports whether the code matches a pattern.
func (s *Source) Has(pattern string) bool { return regexp.MustCompile(pattern).Match(s.Code) }

// Find returns the offsets of each match in the code, and of its groups.
func (s *Source) Find(pattern string) [][]int {
	return regexp.MustCompile(pattern).FindAllSubmatchIndex(s.Code, -1)
}

// Line returns the number of the line at an offset.
func (s *Source) Line(at int) int { return 1 + bytes.Count(s.Text[:at], []byte("\n")) }

// Balanced reports whether the code closes as many brackets as it opens.
func (s *Source) Balanced() bool {
	count := func(c byte) int { return bytes.Count(s.Code, []byte{c}) }
	return count('{') == count('}') && count('(') == count(')')
}

// Hide blanks a stretch of the code, and leaves its text.
func (s *Source) Hide(from, to int) { blank(s.Code[from:to]) }

// Erase blanks a stretch of the text.
func (s *Source) Erase(from, to int) {
	blank(s.Text[from:to])
	s.Hide(from, to)
}

// An Edit changes the first group of each match.
type Edit struct {
	Match *regexp.Regexp `yaml:"match"`
	// With may name groups, as ${2}. Where it is shorter it is padded, so that nothing moves.
	With  string `yaml:"with"`
	Raw   bool   `yaml:"raw"`   // it matches the text, comments and literals included
	Again bool   `yaml:"again"` // it is repeated until nothing matches
}

// Apply makes edits, one after another.
func (s *Source) Apply(edits ...Edit) {
	for _, edit := range edits {
		for round := 0; s.apply(edit) && edit.Again && round < maxNesting; round++ {
		}
	}
}

func (s *Source) apply(edit Edit) (matched bool) {
	view := s.Code
	if edit.Raw {
		view = s.Text
	}
	matches := edit.Match.FindAllSubmatchIndex(view, -1)
	if matches == nil {
		return false
	}
	var text []byte
	done := 0
	for _, m := range matches {
		if len(m) > 2 && m[2] >= 0 {
			m[0], m[1] = m[2], m[3]
		}
		with := edit.Match.Expand(nil, []byte(edit.With), s.Text, m)
		padding := bytes.Clone(s.Text[m[0]:m[1]])
		blank(padding)
		lost := bytes.Count(padding, []byte("\n")) - bytes.Count(with, []byte("\n"))
		if padding = padding[min(len(with), len(padding)):]; bytes.Count(padding, []byte("\n")) != lost {
			padding = bytes.Repeat([]byte("\n"), max(lost, 0))
		}
		text, done = append(append(append(text, s.Text[done:m[0]]...), with...), padding...), m[1]
	}
	s.reset(append(text, s.Text[done:]...))
	return true
}

type insertion struct {
	at   int
	text string
}

// Insert adds text at an offset. Nothing moves until Commit.
func (s *Source) Insert(at int, text string) {
	s.insertions = append(s.insertions, insertion{at, text})
}

// Around inserts a call around an expression.
func (s *Source) Around(function string, from, to int) {
	s.Insert(from, function+"(")
	s.Insert(to, ")")
}

// Commit makes the insertions. At one offset an expression ends before anything else starts.
func (s *Source) Commit() {
	if s.insertions == nil {
		return
	}
	late := func(in insertion) int { return min(len(strings.TrimPrefix(in.text, ")")), 1) }
	slices.SortStableFunc(s.insertions, func(a, b insertion) int { return cmp.Or(a.at-b.at, late(a)-late(b)) })
	var text []byte
	done := 0
	for _, in := range s.insertions {
		text, done = append(append(text, s.Text[done:in.at]...), in.text...), in.at
	}
	s.reset(append(text, s.Text[done:]...))
}

// Group returns the first group of a name that took part in a match, and its offset, or -1.
func Group(pattern *regexp.Regexp, name string, text []byte, match []int) (string, int) {
	for i, each := range pattern.SubexpNames() {
		if each == name && match[2*i] >= 0 {
			return string(text[match[2*i]:match[2*i+1]]), match[2*i]
		}
	}
	return "", -1
}
