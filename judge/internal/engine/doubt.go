package engine

import (
	"slices"

	"chalkboard/judge/internal/casefile"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/verdict"
)

// doubt marks a failed case that may be no fault of the solution.
func (r *Runner) doubt(result *CaseResult, c *casefile.Case, input casefile.Data, x Execution) {
	if !result.Verdict.Rejected() {
		return
	}
	got := x.Stdout
	if result.Verdict != verdict.WA {
		got = ""
	}
	if result.Doubt = r.Problem.Doubt(c, input, got); result.Doubt != nil && r.trial != nil {
		result.Verdict, result.Reason = verdict.JE, "the answers differ, but several may be right, and there is no checker"
		result.Difference, result.Doubt = nil, nil
	}
}

// certainFirst leaves the cases that may be invalid to the end, so that a run
// can stop among them with every certain case judged.
func certainFirst(p *problem.Problem, cases []*casefile.Case) []*casefile.Case {
	certain := slices.DeleteFunc(slices.Clone(cases), p.MayBeInvalid)
	return append(certain, slices.DeleteFunc(cases, func(c *casefile.Case) bool { return !p.MayBeInvalid(c) })...)
}

// stops reports whether a case ends a run. A doubt does only if it was slow:
// right code may loop on each of hundreds of invalid inputs.
func (c *CaseResult) stops(keepGoing bool) bool {
	if c.Doubt != nil {
		return c.Verdict == verdict.TLE || c.Verdict == verdict.MLE || c.Verdict == verdict.OLE
	}
	return c.Verdict != verdict.AC && !keepGoing
}

// setDoubtsAside takes the doubts out of the cases, since they decide no verdict.
func (r *Result) setDoubtsAside() {
	const most = 3
	for _, c := range r.Cases {
		if c.Doubt == nil {
			continue
		}
		if r.Doubted++; len(r.Doubts) < most {
			r.Doubts = append(r.Doubts, c)
		}
		if len(c.Doubt.Unread) > 0 {
			r.Tested = problem.OnExamples
		} else if r.Tested == problem.InFull {
			r.Tested = problem.OnLimits
		}
	}
	r.Cases = slices.DeleteFunc(r.Cases, func(c CaseResult) bool { return c.Doubt != nil })
}
