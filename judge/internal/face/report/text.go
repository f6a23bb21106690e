package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fatih/color"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/spec/problem"
)

// Run writes a table for each problem, and gives each failure its room.
func (p *Printer) Run(run *engine.Run) {
	var slugs []string
	for _, r := range run.Results {
		if !slices.Contains(slugs, r.Problem) {
			slugs = append(slugs, r.Problem)
		}
	}
	for _, slug := range slugs {
		results := slices.DeleteFunc(slices.Clone(run.Results), func(r *engine.Result) bool { return r.Problem != slug })
		p.table(results)
		p.contestNotes(results)
		for _, r := range results {
			p.Rejection(r)
		}
		p.Printf("\n")
	}
	p.skips(run)
	p.changeNotes(run)
	if len(run.Results) > 0 {
		p.Printf("%s\n", p.Faint(footer(run)))
	}
}

func (p *Printer) skips(run *engine.Run) {
	for _, skip := range run.Skipped {
		p.Printf("skipped %s: %s\n", Safe(skip.Solution), Safe(skip.Reason))
	}
}

func footer(run *engine.Run) string {
	text := "times are CPU; sandbox: " + string(run.Sandbox)
	if slices.ContainsFunc(run.Results, func(r *engine.Result) bool { return r.Ratio > 0 }) {
		text += "; x is the total against the fastest reference that started alike"
	}
	if slices.ContainsFunc(run.Results, func(r *engine.Result) bool { return r.Start == engine.Warm }) {
		text += "\n~ marks an estimate from warm starts; the maxima are from cold runs, as all are with --cold"
	}
	if slices.ContainsFunc(run.Results, func(r *engine.Result) bool { return r.Remembered }) {
		text += "\nremembered figures are from an earlier run of the unchanged reference; --cold runs it again"
	}
	return text
}

// ShortName names a solution without the folders that its problem implies.
func ShortName(r *engine.Result) string {
	for _, folder := range []string{"problems", "solutions"} {
		if _, rest, found := strings.Cut(filepath.ToSlash(r.Solution), folder+"/"+r.Problem+"/"); found {
			return Safe(rest)
		}
	}
	return Safe(r.Solution)
}

func (p *Printer) table(results []*engine.Result) {
	first := results[0]
	limits := fmt.Sprintf("%s, %s  tested: %s", Time(first.TimeLimit/engine.Millis(first.TimeFactor)), limitSize(first.MemoryLimitKiB), first.Tested)
	p.Printf("%s  %s  %s  %s\n\n", p.Bold(Safe(first.Problem)), Safe(first.Title), Count(first.Total, "case"), p.Faint(limits))
	rows := make([][]string, len(results))
	for i, r := range results {
		rows[i] = figures(r)
	}
	for i, line := range Columns(rows, "lrrrrrl") {
		if results[i].Role != problem.Reference && len(results) > 1 {
			line = p.Bold(line)
		}
		if words := caveat(results[i]); words != "" {
			line += "  " + p.Paint(words, color.FgYellow)
		}
		p.Printf("  %s %s\n", p.verdictOf(results[i]), line)
	}
}

func figures(r *engine.Result) []string {
	row := []string{ShortName(r), fmt.Sprintf("%d/%d", r.Passed, r.Total), "", "", "", "", string(r.As)}
	if len(r.Cases) == 0 {
		return row
	}
	estimate := ""
	if r.Start == engine.Warm {
		estimate = "~"
	}
	row[2], row[3], row[4] = "max "+Time(r.MaxCPU), "total "+estimate+Time(r.TotalCPU), Memory(r.MaxMemoryKiB)
	if r.Ratio > 0 {
		row[5] = fmt.Sprintf("%s%.1fx", estimate, r.Ratio)
	}
	row[6] += ", " + string(r.Start)
	if r.Checked {
		row[6] += ", checked"
	}
	if r.Remembered {
		row[6] += ", remembered"
	}
	if r.TimeFactor != 1 {
		row[6] += fmt.Sprintf(", limit x%g", r.TimeFactor)
	}
	return row
}

// Rejection explains a result other than AC.
func (p *Printer) Rejection(r *engine.Result) {
	name, failed := ShortName(r), r.FirstFailure()
	if r.Unchecked != "" {
		p.Printf("\n%s\n", p.Paint(name+" was not checked for undefined behaviour: "+r.Unchecked, color.FgYellow))
	}
	switch {
	case r.Verdict == verdict.AC && r.Slower != "":
		p.Printf("\n%s\n", p.Paint(name+" is "+Safe(r.Slower), color.FgYellow))
	case r.Verdict == verdict.AC:
	case r.Verdict == verdict.UD:
		p.undecided(r)
	case r.Verdict == verdict.JE:
		p.Printf("\n%s\n", p.Bold(name+" could not be judged; this is the judge's failure, not a verdict on it"))
		p.block("  ", r.Message, 40)
	case failed == nil:
		p.Printf("\n%s\n", p.Bold(name+" does not compile"))
		p.block("  ", r.Message, 40)
	default:
		p.Printf("\n%s\n", p.Bold(fmt.Sprintf("%s fails %s", name, Safe(failed.Name))))
		shown := *failed
		if r.Smallest != nil { // its prints are the ones worth reading
			quiet := *failed.Failure
			quiet.Stderr, shown.Failure = "", &quiet
		}
		p.Failure(&shown, r.As)
		if r.Rerun != "" {
			p.Printf("  %s %s\n", p.label("rerun"), Safe(r.Rerun))
		}
		p.blameReference(r.Problem, r.Solution, failed)
		p.otherFailures(r, failed)
		if r.Smallest != nil {
			p.Printf("\n%s\n", p.Bold("a smaller input that fails the same way as "+Safe(failed.Name)))
			p.Failure(r.Smallest, r.As)
		}
	}
}

func (p *Printer) otherFailures(r *engine.Result, first *engine.CaseResult) {
	const most = 8
	var names []string
	for _, c := range r.Cases {
		if c.Verdict != verdict.AC && c.Name != first.Name {
			names = append(names, fmt.Sprintf("%s (%s)", Safe(c.Name), c.Verdict))
		}
	}
	if len(names) > most {
		names = append(names[:most], fmt.Sprintf("and %d more", len(names)-most))
	}
	if len(names) > 0 {
		p.Printf("  %s %s\n", p.label("also"), strings.Join(names, ", "))
	}
}
