package view

import (
	"fmt"
	"strings"

	"github.com/fatih/color"

	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice"
)

// Course writes the progress along a plan, or else the plans that there are.
func (p Printer) Course(c *practice.Course, plans []string) {
	if c == nil {
		p.Printf("You follow no plan. The plans are %s.\n`judge plan NAME --by DATE` picks one.\n", report.Safe(strings.Join(plans, ", ")))
		return
	}
	p.Printf("%s  %d of %d solved\n\n", p.Bold(report.Safe(c.Title)), c.Solved, c.Total)
	var rows [][]string
	for _, stage := range c.Stages {
		const width = 20
		filled := width * stage.Solved / max(len(stage.Problems), 1)
		rows = append(rows, []string{report.Safe(stage.Name), strings.Repeat("█", filled) + strings.Repeat("·", width-filled), fmt.Sprintf("%d/%d", stage.Solved, len(stage.Problems))})
	}
	for _, line := range report.Columns(rows, "llr") {
		p.Printf("  %s\n", line)
	}
	p.Printf("\n")
	list := func(label string, slugs []string) {
		const most = 12
		if len(slugs) > most {
			slugs = append(slugs[:most:most], fmt.Sprintf("and %d more", len(slugs)-most))
		}
		if len(slugs) > 0 {
			p.Printf("  %s %s\n", p.Label(label), report.Safe(strings.Join(slugs, ", ")))
		}
	}
	list("today", c.Today)
	list("review", c.Reviews)
	list("missing", c.Missing)
	tint := color.FgGreen
	if c.Ahead < 0 {
		tint = color.FgYellow
	}
	p.Printf("  %s %s\n\n", p.Label("pace"), p.Paint(c.Pace, tint))
	p.Printf("%s\n", p.Faint(report.Safe(strings.TrimSpace("`judge start` takes the next one. "+c.Credit))))
}
