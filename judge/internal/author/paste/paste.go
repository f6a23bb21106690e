// Package paste reads a problem as people copy it from a web page: starter code
// in any of the judge's languages, examples, a statement and constraints. It
// knows signatures and values, but nothing of files or of problem.yaml.
package paste

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/value"
)

// MaxSize bounds a paste.
const MaxSize = 1 << 20

// Problem is what a paste says.
type Problem struct {
	Title      string // may be empty, like Difficulty and Statement
	Difficulty string
	Statement  string
	Signature  *value.Signature
	Examples   []Example
	AnyOrder   bool     // the statement lets the answer come in any order
	Doubts     []Doubt  // what was guessed or left out, for the author to check
	Unchecked  []string // the constraints that Signature does not hold in full
}

// Example is one input and its answer, as stdin and stdout hold them.
type Example struct{ Input, Output, Note string }

// Doubt is a guess or an omission. Line is 0 if no one line caused it.
type Doubt struct {
	Line int
	Text string
}

// reader holds one paste while it is read.
type reader struct {
	Problem
	name     string // of the paste, in errors
	text     string
	lines    []line
	examples []example
	limits   []line                // the items under "Constraints:"
	args     [][]any               // of each example, typed
	narrow   map[*value.Param]bool // the parameters whose int may yet need 64 bits
}

// Read reads a paste, called name in errors. A signature that is not empty
// stands in for the paste's own code.
func Read(name, text, signature string) (*Problem, error) {
	if len(text)+len(signature) > MaxSize {
		return nil, fault.TooLarge("paste", MaxSize).At(name, 0).
			Hintf("paste the small examples, and add large cases to a case file afterwards")
	}
	r := &reader{name: name, text: clean(text), narrow: map[*value.Param]bool{}}
	r.lines = split(r.text)
	if at := slices.IndexFunc(r.lines, func(l line) bool { return !utf8.ValidString(l.raw) }); at >= 0 {
		return nil, r.errorf(r.lines[at].number, "this line is not UTF-8").Hintf("save the paste as UTF-8")
	}
	heads := markCode(name, r.lines)
	if err := r.readPage(); err != nil {
		return nil, err
	}
	if signature != "" {
		if heads = flagHeads(clean(signature)); len(heads) == 0 {
			return nil, fault.Input("%q declares no function", signature).At(signatureFlag, 0).Hintf(signatureHint)
		}
	}
	var err error
	if class := r.className(); class != "" {
		err = r.declareClass(class, heads)
	} else {
		err = r.declareFunction(heads)
	}
	if err == nil {
		err = r.typeExamples()
	}
	if err != nil {
		return nil, err
	}
	r.readConstraints()
	r.readComparison()
	slices.SortStableFunc(r.Doubts, func(a, b Doubt) int { return a.Line - b.Line })
	return &r.Problem, nil
}

func (r *reader) typeExamples() error {
	for _, e := range r.examples {
		args, err := r.Signature.ConformArgs(e.values)
		if err == nil {
			err = r.Signature.Check(args)
		}
		if err != nil {
			return r.errorf(e.line, "the input does not fit the signature: %v", err)
		}
		input := value.FormatLines(args...)
		answer, err := r.Signature.ConformResult(input, e.answer)
		if err != nil {
			return r.errorf(e.answerLine, "the output does not fit the signature: %v", err)
		}
		r.args = append(r.args, args)
		r.Examples = append(r.Examples, Example{input, value.FormatLines(answer), strings.TrimSpace(strings.Join(e.note, "\n"))})
	}
	return nil
}

var (
	anyOrder    = lazy(`(?i)\b(?:return|answer|output|result)[^.]*\bin\s+[*_]*any\s+order|\border of the (?:answer|output|result)[^.]*\b(?:does not|doesn't) matter`)
	manyAnswers = lazy(`(?i)\b(?:return|output)\s+[*_]*any\b|\balso\s+(?:an?\s+|be\s+)?(?:valid|accepted|correct)|\banother\s+(?:valid|accepted|correct)`)
)

func (r *reader) readComparison() {
	result := r.Signature.Result()
	if r.AnyOrder = result.Kind == value.Array && anyOrder().MatchString(r.Statement); r.AnyOrder {
		return
	}
	for _, l := range r.lines {
		if !l.isCode && manyAnswers().MatchString(l.plain) {
			r.doubt(l.number, "several answers may be right, but only the example's is accepted: write a check function in problem.star, and set `compare: checker`")
			return
		}
	}
}

func (r *reader) errorf(line int, format string, args ...any) *fault.Error {
	return fault.Input(format, args...).At(r.name, line)
}

func (r *reader) doubt(line int, format string, args ...any) {
	r.Doubts = append(r.Doubts, Doubt{line, fmt.Sprintf(format, args...)})
}

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// group returns the first group of a pattern's match that is not empty.
func group(pattern func() *regexp.Regexp, text string) string {
	if m := pattern().FindStringSubmatch(text); m != nil {
		return cmp.Or(m[1:]...)
	}
	return ""
}

// fold makes the spellings of one name in different languages equal.
func fold(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
