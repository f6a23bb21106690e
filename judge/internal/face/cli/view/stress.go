package view

import (
	"fmt"

	"chalkboard/judge/internal/analyse/stress"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/face/report"
)

// Stress writes what a stress run found.
func (p Printer) Stress(r *stress.Report) {
	name, effort := report.Safe(r.Solution), fmt.Sprintf("%s in %.1f s, against %s; --seed %d repeats it", report.Count(r.Tried, "input"), r.Seconds, report.Safe(r.Against), r.Seed)
	switch {
	case r.Doubt != nil:
		p.Printf("%s\n", p.Bold(fmt.Sprintf("doubt: %s gets %s on this input, which is no rejection and is not saved", name, r.Doubt.Verdict)))
		p.Failure(r.Doubt, "")
		p.Doubt(r.Doubt.Doubt, r.Problem, fmt.Sprintf("run this again with --seed %d --confirm", r.Seed))
		p.Printf("\n%s\n", p.Faint("found and shrunk after "+effort))
		return
	case !r.Found:
		p.Printf("%s\n%s\n", p.Bold("no failure found in "+name), "tried "+effort)
		if r.Uncompared > 0 {
			p.Printf("%s could not be compared: several may be right, and there is no checker\n", report.Count(r.Uncompared, "differing answer"))
		}
		p.Printf("%s\n", p.Faint("That is evidence, not proof. --time searches for longer."))
		return
	case r.Failure.Verdict == verdict.CE:
		p.Printf("%s %s\n", p.Verdict(verdict.CE), p.Bold(name+" does not compile"))
		p.Block("  ", r.Failure.Reason, 40)
		return
	}
	heading := " fails on this input"
	if r.CutShort {
		heading += "; with more --time it may shrink further"
	}
	p.Printf("%s %s\n", p.Verdict(r.Failure.Verdict), p.Bold(name+heading))
	p.Failure(r.Failure, "")
	p.BlameReference(r.Problem, r.Solution, r.Failure)
	if r.Saved != "" {
		p.Printf("  %s the case %s, in %s\n", p.Label("saved as"), report.CaseName(r.CaseName), report.Safe(r.Saved))
	} else if r.NotSaved != "" {
		p.Printf("  %s %s\n", p.Label("not saved"), report.Safe(r.NotSaved))
	}
	p.Printf("\n%s\n", p.Faint("found and shrunk after "+effort))
}
