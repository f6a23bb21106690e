package probe

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"chalkboard/judge/internal/run/scan"
)

// countSteps inserts tick into each loop and each function, in a language where brackets
// mark them. tick is an expression that counts a step and is false. If this misreads a
// file, the build fails and the solution is timed instead.
func countSteps(s *scan.Source, tick string, body *regexp.Regexp) {
	each := " if (" + tick + ") {} else "
	for _, m := range s.Find(`(?:^|[^.\w$])(?:(for|while)\s*\(|do\s*\{)`) {
		if m[2] < 0 {
			s.Insert(m[1], tick+";")
		} else if end := s.Partner(m[1] - 1); end > 0 && !endsDo(s, m[2]) {
			s.Insert(end+1, each)
		}
	}
	for _, m := range body.FindAllSubmatchIndex(s.Code, -1) {
		if len(m) > 2 && m[2] >= 0 && !isFunction(s, s.Partner(m[2])) {
			continue
		}
		if !s.Follows(m[1], "super(") && !s.Follows(m[1], "this(") {
			s.Insert(m[1], tick+";")
		}
	}
}

// endsDo reports whether the while at an offset closes a do loop.
func endsDo(s *scan.Source, at int) bool {
	head := bytes.TrimRight(s.Code[:at], " \t\r\n")
	if !bytes.HasSuffix(head, []byte("}")) {
		return false
	}
	word, _ := s.WordBefore(s.Partner(len(head) - 1))
	return word == "do"
}

// isFunction reports whether the parenthesis at an offset, with a block after it, holds parameters.
func isFunction(s *scan.Source, open int) bool {
	name, start := s.WordBefore(open)
	before, _ := s.WordBefore(start)
	generic := name == "" && bytes.HasSuffix(bytes.TrimSpace(s.Code[:open]), []byte(">"))
	return !generic && !strings.Contains(name, "<") && before != "new" && before != "record" &&
		!slices.Contains(strings.Fields("if for while switch catch try synchronized with"), name)
}
