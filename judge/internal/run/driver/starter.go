package driver

import (
	"regexp"
	"slices"
	"strings"

	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/scan"
	"chalkboard/judge/internal/spec/value"
)

// A starter has up to three parts, so that an editor knows every name in it:
// imports, stand-ins for what the judge provides, and the solution. These open
// the comments before the last two.
const (
	standInsMark = "[stand-ins]"
	SolutionMark = "[solution]"
)

// Starter returns the code that a solution begins from. It compiles, with or
// without the judge, and fails when it is called.
func Starter(l *lang.Language, sig *value.Signature) (string, error) {
	head, body, err := starterParts(l, sig)
	return head + body, err
}

func starterParts(l *lang.Language, sig *value.Signature) (head, body string, err error) {
	p, err := planFor(l, sig)
	if err != nil {
		return "", "", err
	}
	var parts [3]string
	for i, name := range []string{"imports", "stand-ins", "starter"} {
		if parts[i], err = p.render(name); err != nil {
			return "", "", err
		}
		parts[i] = strings.TrimSpace(parts[i])
	}
	if parts[0] != "" {
		head = parts[0] + "\n\n"
	}
	if parts[1] != "" {
		head += p.Syntax.Comment + " " + standInsMark + " For your editor. The judge brings its own, as LeetCode does.\n" + parts[1] + "\n\n"
	}
	if head != "" {
		head += p.Syntax.Comment + " " + SolutionMark + " From here down is what LeetCode takes.\n"
	}
	return head, parts[2] + "\n", nil
}

// Untouched reports whether source is still a starter, whitespace aside. Those
// of the first release had only the last part, below comments on what is provided.
func Untouched(l *lang.Language, source []byte, sig *value.Signature) bool {
	head, body, err := starterParts(l, sig)
	text := squeeze(regexp.MustCompile(`(?m)^\W+(?:Provided: |and TreeNode::new\(val\)).*`).ReplaceAllString(string(source), ""))
	return err == nil && (text == squeeze(head+body) || text == squeeze(body))
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

// read scans the part of a file that is the solution: without our stand-ins, and
// only what is between the marks of an editor's LeetCode plugin, as that is what it submits.
func (p *plan) read(text []byte) {
	whole := p.Syntax.Read(text, p.language.Hooks.Hide)
	between := func(open, close string) []int {
		return regexp.MustCompile(`(?m)^[^\w\n]*(?:` + open + `).*((?s:.*?))^[^\w\n]*(?:` + close + `)`).FindSubmatchIndex(text)
	}
	if m := between(regexp.QuoteMeta(standInsMark), regexp.QuoteMeta(SolutionMark)); m != nil {
		p.eraseStandIns(whole, m[2], m[3])
	}
	if m := between(`@lc code=(?:start|begin)|@leet start|leetcode submit region begin`, `@lc code=end|@leet end|leetcode submit region end`); m != nil && p.Entry != nil {
		p.use(p.Syntax.Read(whole.Text, p.language.Hooks.Hide))
		p.source.Erase(0, m[2])
		p.source.Erase(m[3], len(text))
		if p.use(p.source); slices.ContainsFunc(p.namesOf(p.Entry), p.Defines) {
			return
		}
	}
	p.use(whole)
}

// eraseStandIns blanks what the judge wrote between its two marks, and leaves what the
// user put before or after that. Stand-ins that were edited cannot be told from the
// rest, so then everything goes.
func (p *plan) eraseStandIns(s *scan.Source, from, to int) {
	if p.Entry != nil {
		written, err := p.render("stand-ins")
		if written = squeeze(written); err == nil && written != "" {
			var squeezed []byte
			var offsets []int
			for at := from; at < to; at++ {
				if !strings.ContainsRune(" \t\r\n", rune(s.Text[at])) {
					squeezed, offsets = append(squeezed, s.Text[at]), append(offsets, at)
				}
			}
			if at := strings.Index(string(squeezed), written); at >= 0 {
				if end := offsets[at+len(written)-1] + 1; !continued.Match(s.Code[end:to]) {
					from, to = offsets[at], end
				}
			}
		}
	}
	s.Erase(from, to)
}

// continued matches code that is indented, and so belongs to the stand-in above it.
var continued = regexp.MustCompile(`^(?:\s*\n)?[ \t]+\S`)
