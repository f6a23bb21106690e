package problem

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/spec/casefile"
)

// Tested says which of a problem's cases can reject a solution.
type Tested string

// The levels.
const (
	OnExamples Tested = "examples" // only the statement's examples are compared
	OnLimits   Tested = "limits"   // and the largest inputs are run, for crashes, time and memory
	InFull     Tested = "full"
)

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Tested) UnmarshalText(text []byte) error {
	return oneOf(t, text, OnExamples, OnLimits, InFull)
}

// The case files that the judge writes.
const (
	SamplesFile   = "samples.yaml"
	GeneratedFile = "generated.yaml"
	ConfirmedFile = "confirmed.yaml" // made-up inputs that the user vouched for
)

// Pasted reports whether the judge made the problem from a statement, so that
// its generators and its reference are nobody's careful work.
func (m *Manifest) Pasted() bool { return m.Declared != "" }

// MayMiss reports whether a generator may find no valid input of some size,
// with nobody at fault.
func (p *Problem) MayMiss(generator string) bool {
	return (p.Pasted() || len(p.Unread) > 0) && p.script.Func(generator) == nil
}

// tested works out the level from the names of a problem's case files.
func (m *Manifest) tested(files []string) Tested {
	level := cmp.Or(m.Declared, InFull)
	beyondExamples := func(file string) bool {
		if m.Pasted() {
			return file == GeneratedFile || m.Declared == InFull && m.AnsweredBy == "" && isCaseFile(file) && file != SamplesFile
		}
		return isCaseFile(file) && !slices.Contains([]string{SamplesFile, casefile.StressFile, ConfirmedFile}, file)
	}
	// While a constraint is unread, no generated case can reject a solution.
	certain := func(file string) bool { return file != GeneratedFile && beyondExamples(file) }
	switch {
	case len(m.Unread) > 0 && !slices.ContainsFunc(files, certain):
		return OnExamples
	case slices.Contains(files, SamplesFile) && !slices.ContainsFunc(files, beyondExamples):
		return OnExamples
	case level == InFull && m.LacksChecker() && m.Several == OtherAnswers:
		return OnLimits
	}
	return level
}

// Tested says how well the loaded cases test a solution.
func (p *Problem) Tested() Tested {
	if p.level == "" && !slices.ContainsFunc(p.Cases, func(c *casefile.Case) bool { return !c.Sample }) {
		return OnExamples
	}
	return cmp.Or(p.level, InFull)
}

// Basis returns the comment that ties a pasted problem's generated cases to what
// they were made from, or "" for another problem.
func (m *Manifest) Basis() string {
	if !m.Pasted() {
		return ""
	}
	text, _ := yaml.Marshal([]any{m.Signature, m.Constraints, m.Compare, m.Tolerance, m.Several, m.Plan}) // it was read from YAML
	return basisMark + casefile.Digest(string(text)) + "\n"
}

const basisMark = "# Made for the problem.yaml "

// outdated reports whether generated cases were made before an edit that bears on them.
func (m *Manifest) outdated(generated []byte) bool {
	head := strings.ReplaceAll(string(generated[:min(len(generated), 300)]), "\r", "")
	return m.Pasted() && strings.Contains(head, basisMark) && !strings.Contains(head, m.Basis())
}

// AwaitsCases reports whether the problem's cases are to be generated when it is next judged.
func (p *Problem) AwaitsCases() bool { return p.awaits }

// answeredBy begins the part of a saved case's note that names who answered it.
const answeredBy = "answered by "

// AnswerNote words where a saved case came from, so that Answerer can read it back.
func AnswerNote(how, answerer string) string {
	return how + "; " + answeredBy + path.Base(answerer) + "."
}

// Answerer names the solution that gave a saved case its answer, or returns "".
func Answerer(c *casefile.Case) string {
	_, name, _ := strings.Cut(c.Note, "; "+answeredBy)
	return strings.TrimSuffix(name, ".")
}

// trace notes where a case of a file got its input and its answer.
func (l Library) trace(p *Problem, file string, c *casefile.Case) {
	switch file {
	case GeneratedFile:
		if c.MadeUp = true; p.AnsweredBy != "" && !c.Unanswered {
			c.AnsweredBy = l.Shown(path.Join("problems", p.Slug, p.AnsweredBy))
		}
	case casefile.StressFile, ConfirmedFile:
		c.MadeUp = file == casefile.StressFile && Answerer(c) != ""
		if !l.Embeds(path.Join("problems", p.Slug)) {
			c.AnsweredBy = Answerer(c)
		}
	}
}
