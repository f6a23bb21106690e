package view

import (
	"fmt"

	"github.com/fatih/color"

	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/library/verify"
)

// Verification writes one line for a problem, and more for each check that did not pass.
func (p Printer) Verification(r *verify.Report) {
	status, counts := p.Paint("ok  ", color.FgGreen), report.Count(r.Count(verify.Passed), "check")+" passed"
	for _, other := range []verify.Status{verify.Failed, verify.Skipped} {
		if n := r.Count(other); n > 0 {
			counts += fmt.Sprintf(", %d %s", n, other)
		}
	}
	if !r.Judged() {
		counts += ", but no solution was judged"
	}
	if r.Count(verify.Failed) > 0 || !r.Judged() {
		status = p.Paint("FAIL", color.FgRed, color.Bold)
	}
	p.Printf("%s %s  %s\n", status, report.Safe(r.Problem), p.Faint(counts))
	for _, check := range r.Checks {
		if check.Status != verify.Passed {
			p.Printf("     %s %s: %s\n", check.Status, report.Safe(check.Subject), report.SafeLines(check.Detail))
		}
	}
	for _, check := range r.Checks {
		if check.Result != nil {
			p.Rejection(check.Result)
		}
	}
}
