package report

import (
	"fmt"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"github.com/fatih/color"

	"chalkboard/judge/internal/author"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/verdict"
)

// caveat says how a result that is no rejection falls short of "accepted", or returns "".
func caveat(r *engine.Result) string {
	switch {
	case r.Verdict == verdict.UD && r.Doubted > 0:
		return "undecided, with " + Count(r.Doubted, "doubt")
	case r.Verdict == verdict.UD:
		return "undecided, with no reference"
	case r.Verdict != verdict.AC:
	case r.Lacks == problem.LacksConstraint, r.Lacks == problem.LacksChecker:
		return "accepted: it agrees with the reference"
	case r.Tested == problem.OnExamples:
		return "accepted on the examples only"
	case r.Tested == problem.OnLimits:
		return "accepted on the examples and the limits only"
	}
	return ""
}

// verdictOf keeps the green of AC for a pass that needs no caveat.
func (p *Printer) verdictOf(r *engine.Result) string {
	if r.Verdict == verdict.AC && caveat(r) != "" {
		return p.Paint("AC ", color.FgYellow)
	}
	return p.Verdict(r.Verdict)
}

func judgeCommand(words ...string) string { return Safe("judge " + shellescape.QuoteCommand(words)) }

// undecided says why the cases cannot decide, and how to settle it.
func (p *Printer) undecided(r *engine.Result) {
	if len(r.Doubts) == 0 {
		p.Printf("\n%s\n  %s\n", p.Bold(ShortName(r)+" is undecided"), Safe(r.Message))
		p.Printf("  %s %s FILE\n", p.label("to settle"), judgeCommand("cases", r.Problem, "--reference"))
		return
	}
	c := &r.Doubts[0]
	p.Printf("\n%s\n", p.Bold(fmt.Sprintf("doubt: %s gets %s on %s%s, which is no rejection", ShortName(r), c.Verdict, Safe(c.Name), unlessZero(" and %d more", r.Doubted-1))))
	p.Failure(c, r.As)
	p.doubt(c.Doubt, r.Problem, judgeCommand("cases", r.Problem, "--confirm", c.Name))
}

// doubt says why a failure is in doubt, and how to settle it.
func (p *Printer) doubt(d *problem.Doubt, slug, confirm string) {
	switch d.Several {
	case problem.OtherAnswers:
		p.Printf("  %s several answers may be right, and there is no checker; problems/%s/problem.star has a skeleton\n", p.label("doubt"), Safe(slug))
		return
	case problem.OtherOrders:
		p.Printf("  %s only the order differs; in problems/%s/problem.yaml, replace several_answers\n%swith `compare: any_order_deep` if it is free, or remove it if not\n", p.label("doubt"), Safe(slug), indent)
		return
	}
	p.Printf("  %s the judge made this input up, and it may break:\n", p.label("doubt"))
	p.unread(indent, d.Unread)
	if p.Printf("  %s %s\n", p.label("if valid"), confirm); d.OnAnswer {
		p.Printf("  %s a reference that answers it in time tells: %s FILE\n", p.label("if unsure"), judgeCommand("cases", slug, "--reference"))
	} else {
		p.Printf("  %s %s\n", p.label("if not"), stating(slug, d.Unread))
	}
}

func (p *Printer) unread(margin string, sentences []string) {
	for i, sentence := range sentences {
		p.Printf("%s%d. %s\n", margin, i+1, Safe(sentence))
	}
}

func stating(slug string, unread []string) string {
	command := judgeCommand("cases", slug, "--constraint") + " 'EXPRESSION'"
	if len(unread) > 1 {
		command += " --for NUMBER"
	}
	return command
}

// blameReference offers the way out of a failure whose expected answer may be the wrong one.
func (p *Printer) blameReference(slug, solution string, c *engine.CaseResult) {
	if c.Verdict == verdict.WA && c.AnsweredBy != "" {
		p.Printf("  %s if %s is the wrong one: %s\n", p.label("hint"), Safe(c.AnsweredBy), judgeCommand("cases", slug, "--reference", solution))
	}
}

// Coverage says how well a problem's new cases test it, and what would test it better.
func (p *Printer) Coverage(slug string, c *author.Coverage) {
	how := fmt.Sprintf("%d generated, answered by %s", c.Generated-c.Unanswered, Safe(c.Reference))
	var parts []string
	if c.Generated > c.Unanswered {
		parts = append(parts, how)
	}
	if c.Unanswered > 0 {
		parts = append(parts, fmt.Sprintf("%d with no answer, which catch crashes, TLE and MLE", c.Unanswered))
	}
	p.Printf("%s  %s\n", p.Bold("tested: "+string(c.Tested)), strings.Join(append([]string{Count(c.Total, "case")}, parts...), "; "))
	if c.Crashes > 0 {
		p.Printf("The reference crashed on %s, left out.\n", Count(c.Crashes, "made-up input"))
	}
	if c.Reference == "" {
		p.Printf("A wrong answer shows only on the examples. For hundreds of cases, name an accepted\nsolution or a brute force: %s FILE\n", judgeCommand("cases", slug, "--reference"))
	}
	if c.Several == problem.OtherAnswers {
		p.Printf("Several answers may be right, so one that differs is a doubt. To tell for sure, finish\nthe checker in problems/%s/problem.star.\n", Safe(slug))
	}
	if len(c.Unread) > 0 {
		p.Printf("Nothing checks these, so a failure on a made-up input is only a doubt:\n")
		p.unread("  ", c.Unread)
		p.Printf("To state one: %s\n", stating(slug, c.Unread))
	}
}
