package view

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/fatih/color"

	"chalkboard/judge/internal/analyse/trace"
	"chalkboard/judge/internal/face/report"
)

// Trace writes the steps as a call tree, then the memo and the counts of calls.
func (p Printer) Trace(t *trace.Trace) {
	p.Printf("%s  %s\n", p.Bold(report.Safe(t.Problem)), report.Safe(t.Solution))
	p.Field("input", t.Input, 8)
	if len(t.Steps) > 0 {
		p.Printf("\n")
		p.steps(t)
		p.memo(t)
	}
	p.Printf("\n")
	if t.Failure != "" {
		p.Field("failed", t.Failure, 8)
	} else if t.Counts.Complete {
		p.Field("answer", t.Output, 8)
	}
	if t.Stderr != "" {
		p.Field("printed", t.Stderr, 24)
	}
	p.callCounts(t.Counts)
	if !t.Counts.Complete {
		p.Printf("%s%s\n", report.Indent, p.Faint(report.Safe(cmp.Or(t.Endless, "the run was too long to follow to its end; try a smaller input"))))
	}
}

func (p Printer) steps(t *trace.Trace) {
	const deepest = 24 // past this, depth is written as a number
	tints := map[trace.Kind]color.Attribute{trace.Compute: color.FgBlue, trace.Cache: color.FgGreen, trace.Reuse: color.FgYellow, trace.Return: color.Faint}
	for _, step := range t.Steps {
		call := t.Calls[step.Call]
		branches, text := strings.Repeat("│ ", min(call.Depth, deepest)), t.Label(call)
		if call.Depth > deepest {
			branches += fmt.Sprintf("[%d] ", call.Depth)
		}
		if step.Kind != trace.Compute {
			text += " = " + call.Value
		}
		p.Printf("  %s %s%s\n", p.Paint(fmt.Sprintf("%-9s", step.Kind), tints[step.Kind]), p.Faint(branches), report.Safe(text))
	}
	if more := t.Counts.Steps - len(t.Steps); more > 0 {
		p.Printf("%s%s\n", report.Indent, p.Faint(fmt.Sprintf("… and %s; --steps shows up to %d", report.Count(more, "more step"), trace.MaxSteps)))
	}
}

// memo lists the entries that the shown steps made.
func (p Printer) memo(t *trace.Trace) {
	reuses := map[int]int{}
	for _, call := range t.Calls {
		reuses[call.Origin]++
	}
	rows := [][]string{{"memo", "value", "reused"}}
	for _, step := range t.Steps {
		if call := t.Calls[step.Call]; step.Kind == trace.Cache {
			rows = append(rows, []string{report.Safe(t.Label(call)), report.Safe(call.Value), fmt.Sprint(reuses[step.Call])})
		}
	}
	if len(rows) == 1 {
		return
	}
	lines := report.Columns(rows, "llr")
	p.Printf("\n  %s\n  %s\n", p.Faint(lines[0]), strings.Join(lines[1:], "\n  "))
}

func (p Printer) callCounts(c trace.Counts) {
	calls, about := p.Label("calls"), ""
	if !c.Complete {
		about = "at least "
	}
	switch {
	case c.WithMemo == 0:
		p.Printf("  %s none: no recursive or cached function ran\n", calls)
	case c.Cached == 0:
		p.Printf("  %s %s%s, and no answer was kept in a memo\n", calls, about, humanize.Comma(int64(c.WithMemo)))
	default:
		p.Printf("  %s %s%s with the memo (%d computed, %d reused), %s%s without\n",
			calls, about, humanize.Comma(int64(c.WithMemo)), c.Computed, c.Reused, about, longNumber(c.WithoutMemo))
	}
}

// longNumber groups decimal digits, or keeps the first three of too many.
func longNumber(digits string) string {
	if len(digits) > 24 {
		return fmt.Sprintf("%s.%s × 10^%d", digits[:1], digits[1:3], len(digits)-1)
	}
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
