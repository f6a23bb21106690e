package report

import (
	"fmt"
	"time"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/growth"
	"chalkboard/judge/internal/verdict"
)

// Debrief is how a mock interview went.
type Debrief struct {
	Version        int      `json:"version"`
	UsedSeconds    int      `json:"used_seconds"`
	AllowedSeconds int      `json:"allowed_seconds"`
	Answers        []Marked `json:"answers"`
}

// Marked is how one of its problems went.
type Marked struct {
	Problem string         `json:"problem"`
	Seconds int            `json:"seconds"`
	Minutes int            `json:"minutes"`        // the usual time
	Late    bool           `json:"late,omitempty"` // the file was changed after the deadline
	Result  *engine.Result `json:"result,omitempty"`
	Growth  *growth.Report `json:"growth,omitempty"`
	Note    string         `json:"note,omitempty"` // why something is missing
}

// Debrief writes the table of a mock, then what there is to learn from each answer.
func (p *Printer) Debrief(d *Debrief) {
	clock := func(seconds int) string { return Clock(time.Duration(seconds) * time.Second) }
	rows, solved := [][]string{{"problem", "verdict", "passed", "took", "usual", ""}}, 0
	for _, a := range d.Answers {
		row := []string{Safe(a.Problem), "-", "", "", unlessZero("%d:00", a.Minutes), Safe(a.Note)}
		if r := a.Result; r != nil {
			if row[1], row[2], row[3] = r.Verdict.String(), fmt.Sprintf("%d/%d", r.Passed, r.Total), clock(a.Seconds); r.Verdict == verdict.AC {
				solved++
			}
		}
		rows = append(rows, row)
	}
	p.Printf("%s: %d of %d solved, in %s of %s\n\n", p.Bold("Debrief"), solved, len(d.Answers), clock(d.UsedSeconds), clock(d.AllowedSeconds))
	p.headed(rows, "llrrrl", nil)
	for _, a := range d.Answers {
		if a.Result != nil || a.Late {
			p.Printf("\n%s\n", p.Bold(Safe(a.Problem)))
		}
		if a.Late {
			p.Printf("  The file was changed after the time was up; that change was not judged.\n")
		}
		if a.Growth != nil {
			p.Printf("  %s\n  %s\n", Safe(a.Growth.Time.Sentence), Safe(a.Growth.Memory.Sentence))
		}
		if a.Result != nil {
			p.Rejection(a.Result)
		}
	}
	p.Printf("\n%s\n", p.Faint("`judge explain SLUG` shows an editorial, and `judge start SLUG` carries on with a problem"))
}
