package report

import (
	"fmt"
	"strings"

	"github.com/fatih/color"

	"chalkboard/judge/internal/base/shell"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/library/author"
	"chalkboard/judge/internal/spec/problem"
)

// caveat says how a result that is no rejection falls short of "accepted", or returns "".
func caveat(r *engine.Result) string {
	switch {
	case r.Verdict == verdict.UD && r.Doubted > 0:
		return "undecided, with " + Count(r.Doubted, "doubt")
	case r.Verdict == verdict.UD && r.Lacks == problem.LacksReference:
		return "undecided, with no reference"
	case r.Verdict == verdict.UD:
		return "undecided"
	case r.Verdict != verdict.AC:
	case agreesWithReference(r.Lacks):
		return "accepted: it agrees with the reference"
	case r.Tested == problem.OnExamples:
		return "accepted on the examples only"
	case r.Tested == problem.OnLimits:
		return "accepted on the examples and the limits only"
	}
	return ""
}

// agreesWithReference reports whether a pass with this lack matched every generated
// answer, though a mismatch would have been only a doubt.
func agreesWithReference(lacks problem.Lack) bool {
	return lacks == problem.LacksConstraint || lacks == problem.LacksChecker
}

// verdictOf keeps the green of AC for a pass that needs no caveat.
func (p *Printer) verdictOf(r *engine.Result) string {
	if r.Verdict == verdict.AC && caveat(r) != "" {
		return p.Paint("AC ", color.FgYellow)
	}
	return p.Verdict(r.Verdict)
}

func judgeCommand(words ...string) string { return Safe("judge " + shell.Quote(words...)) }

// undecided says why the cases cannot decide, and how to settle it.
func (p *Printer) undecided(r *engine.Result) {
	c, shrunk := r.Question()
	if c == nil {
		p.Printf("\n%s\n  %s\n", p.Bold(ShortName(r)+" is undecided"), Safe(r.Message))
		if r.Lacks == problem.LacksReference {
			p.askReference("to settle", r.Problem)
		}
		return
	}
	heading := fmt.Sprintf("%s is undecided: it gets %s on the case %s", ShortName(r), c.Verdict, caseName(r.Doubts[0].Name))
	heading += unlessZero(" and %d more", r.Doubted-1)
	confirm := judgeCommand("cases", r.Problem, "--confirm", c.Name)
	if shrunk {
		heading += ", and on this smaller input"
		confirm = judgeCommand("cases", r.Problem, "--confirm-input", strings.ReplaceAll(strings.TrimSpace(c.Input), "\n", ", "))
	}
	p.Printf("\n%s\n", p.Bold(heading))
	p.Failure(c, r.As)
	p.doubt(c.Doubt, r.Problem, confirm)
}

func (p *Printer) askReference(label, slug string) {
	p.Printf("  %s %s\n", p.label(label), judgeCommand("cases", slug, "--reference", "-"))
	p.Printf("%sand paste any accepted solution, or name its file; it stays hidden until you solve this\n", indent)
}

// doubt says why a failure is in doubt, and how to settle it.
func (p *Printer) doubt(d *problem.Doubt, slug, confirm string) {
	ask := func(why, question, yes, no string) {
		p.Printf("  %s %s\n  %s\n", p.label("doubt"), why, p.Bold(question))
		p.Printf("  %s %s\n  %s %s\n", p.label("if so"), yes, p.label("if not"), no)
	}
	oneAnswer := judgeCommand("cases", slug, "--answers", string(author.OneAnswer))
	switch d.Several {
	case problem.OtherAnswers:
		checker := fmt.Sprintf("finish the checker in problems/%s/problem.star", Safe(slug))
		ask("several answers may be right, and there is no checker", "Can an input have several right answers?", checker, oneAnswer)
		return
	case problem.OtherOrders:
		ask("only the order differs", "Is any order right?", judgeCommand("cases", slug, "--answers", string(author.AnyOrder)), oneAnswer)
		return
	}
	p.Printf("  %s the judge made this input up, and it may break:\n", p.label("doubt"))
	p.unread(indent, d.Unread)
	p.Printf("  %s\n  %s %s\n", p.Bold("Is this input valid?"), p.label("if valid"), confirm)
	if d.OnAnswer {
		p.askReference("if unsure", slug)
		return
	}
	p.Printf("  %s %s\n", p.label("if not"), stating(slug, d.Unread))
	p.Printf("%swith the rule that it breaks, such as 'k <= len(nums)'\n", indent)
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
		p.Printf("Nothing answers them, so a solution that passes is undecided. To settle that, name any\n")
		p.Printf("accepted solution or a brute force, or - to paste one: %s FILE\n", judgeCommand("cases", slug, "--reference"))
	}
	if c.Several == problem.OtherAnswers {
		p.Printf("Several answers may be right, so one that differs is a doubt. To tell for sure, finish\nthe checker in problems/%s/problem.star.\n", Safe(slug))
	}
	if len(c.Unread) > 0 {
		p.Printf("Nothing checks these, so a failure on a made-up input is only a doubt:\n")
		p.unread("  ", c.Unread)
		p.Printf("To state one: %s\nIf it rules no input out, the expression is True.\n", stating(slug, c.Unread))
	}
}
