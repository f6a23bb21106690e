package problem

import (
	"fmt"
	"slices"

	"chalkboard/judge/internal/spec/casefile"
)

// Lack names what a problem needs before its cases can tell right from wrong.
type Lack string

// The lacks.
const (
	LacksReference  Lack = "reference"  // nothing has answered the generated inputs
	LacksConstraint Lack = "constraint" // a sentence is unread, so a generated input may be invalid
	LacksChecker    Lack = "checker"    // several answers may be right
	LacksCases      Lack = "cases"      // there is nothing but the examples
)

// Unsettled says why a wrong answer may escape rejection, and how to change that.
type Unsettled struct {
	Lacks Lack   `json:"lacks"`
	Why   string `json:"why"`  // a clause, such as "it has no reference solution"
	Step  string `json:"step"` // what to do, with its command
}

// Unsettled returns nil if the problem can reject a wrong answer beyond its
// examples. Otherwise it says what to settle first.
func (p *Problem) Unsettled() *Unsettled {
	command := "`judge cases " + p.Slug
	onlyExamples := !slices.ContainsFunc(p.Cases, func(c *casefile.Case) bool { return !c.Sample })
	switch {
	case p.awaits:
		return &Unsettled{LacksCases, "its cases are not generated yet", command + "` writes them"}
	case TooFewAnswers(p.Cases), p.Pasted() && p.Declared != InFull && onlyExamples:
		why := "it has no reference solution"
		if p.AnsweredBy != "" {
			why = "its reference solution answered too few cases"
		}
		return &Unsettled{LacksReference, why, command + " --reference FILE` takes any accepted solution"}
	case len(p.Unread) > 0 && slices.ContainsFunc(p.Cases, p.MayBeInvalid):
		step := command + " --constraint 'EXPRESSION'"
		if len(p.Unread) > 1 {
			step += " --for 1"
		}
		why := fmt.Sprintf("nothing checks the constraint %q", p.Unread[0])
		return &Unsettled{LacksConstraint, why, step + "` states it; the expression True says that it rules nothing out"}
	case p.LacksChecker() && p.Several == OtherAnswers:
		step := fmt.Sprintf("finish the checker in problems/%s/problem.star", p.Slug)
		return &Unsettled{LacksChecker, "several answers may be right, and it has no checker", step}
	case onlyExamples && p.Declared != InFull:
		return &Unsettled{LacksCases, "all its cases are examples", fmt.Sprintf("add a file of hidden cases to cases/%s/", p.Slug)}
	}
	return nil
}

// FewAnswers is how many generated inputs a reference must answer to test a solution well.
const FewAnswers = 20

// TooFewAnswers reports whether the judge made up inputs, and knows the answers to hardly any.
func TooFewAnswers(cases []*casefile.Case) bool {
	var answered, unanswered int
	for _, c := range cases {
		if c.MadeUp && c.Unanswered {
			unanswered++
		} else if c.MadeUp {
			answered++
		}
	}
	return answered < min(FewAnswers, unanswered)
}
