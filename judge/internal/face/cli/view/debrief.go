package view

import (
	"cmp"
	"fmt"
	"time"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice"
)

// Debrief writes the table of a mock, then what there is to learn from each answer.
func (p Printer) Debrief(d *practice.Debrief) {
	clock := func(seconds int) string { return report.Clock(time.Duration(seconds) * time.Second) }
	rows, solved := [][]string{{"problem", "verdict", "passed", "took", "usual", ""}}, 0
	for _, a := range d.Answers {
		row := []string{report.Safe(a.Problem), "-", "", "", report.UnlessZero("%d:00", a.Minutes), report.Safe(a.Note)}
		if r := a.Result; r != nil {
			if row[1], row[2], row[3] = r.Verdict.String(), fmt.Sprintf("%d/%d", r.Passed, r.Total), clock(a.Seconds); r.Verdict == verdict.AC {
				solved++
			}
			row[5] = cmp.Or(row[5], report.Caveat(r))
		}
		rows = append(rows, row)
	}
	p.Printf("%s: %d of %d solved, in %s of %s\n\n", p.Bold("Debrief"), solved, len(d.Answers), clock(d.UsedSeconds), clock(d.AllowedSeconds))
	p.Headed(rows, "llrrrl", nil)
	for _, a := range d.Answers {
		if a.Result != nil || a.Late {
			p.Printf("\n%s\n", p.Bold(report.Safe(a.Problem)))
		}
		if a.Late {
			p.Printf("  The file was changed after the time was up; that change was not judged.\n")
		}
		if a.Growth != nil {
			p.Printf("  %s\n  %s\n", report.Safe(a.Growth.Time.Sentence), report.Safe(a.Growth.Memory.Sentence))
		}
		if a.Result != nil {
			p.Rejection(a.Result)
		}
	}
	p.Printf("\n%s\n", p.Faint("`judge explain SLUG` shows an editorial, and `judge start SLUG` carries on with a problem"))
}
