package report

import (
	"fmt"
	"strconv"
	"strings"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
)

func Number(x float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 4, 64), "0"), ".")
}

// Points words a score, as "30/100".
func Points(s *verdict.Score) string {
	if s.Max == nil {
		return Number(s.Points)
	}
	return Number(s.Points) + "/" + Number(*s.Max)
}

// contestNotes follows a problem's table with how its limit came about, and with
// the groups of each solution that has a score.
func (p *Printer) contestNotes(results []*engine.Result) {
	if from := results[0].TimeLimitFrom; from != "" {
		p.Printf("\n%s\n", p.Faint("the time limit is "+Safe(from)))
	}
	for _, r := range results {
		if r.Score == nil {
			continue
		}
		p.Printf("\n%s\n", p.Bold(ShortName(r)+" scores "+Points(r.Score)))
		if r.Passed == r.Total && r.Score.Max != nil && r.Score.Points == *r.Score.Max {
			continue
		}
		for _, line := range Columns(groupRows(r.Score.Groups), "lrr") {
			p.Printf("  %s\n", line)
		}
	}
}

func groupRows(groups []*verdict.Score) (rows [][]string) {
	for _, s := range groups {
		rows = append(rows, []string{Safe(s.Group), Points(s), fmt.Sprintf("%d/%d passed", s.Passed, s.Total)})
		rows = append(rows, groupRows(s.Groups)...)
	}
	return rows
}
