package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chalkboard/judge/internal/assess/batch"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
)

const verdictColumn = 3

// ranking is a run as one table, in the words that every format shares.
type ranking struct {
	Title  string
	Rows   []rankedRow
	Footer []string

	ByCandidate bool
	Scored      bool       // some row has a score
	Overview    [][]string // with several problems: a header, and a row for each candidate
}

// rankedRow is a result or, with no Result, a file that was not judged. Its
// texts are already Safe.
type rankedRow struct {
	Result *engine.Result

	Rank, Problem, Solution, Language, Verdict, Passed, Time, Pace, Memory, Note string
	Score, Candidate, TimeGrowth, MemoryGrowth                                   string

	skip    *engine.Skip
	columns batch.Columns
}

func (r rankedRow) growth() string {
	if r.TimeGrowth+r.MemoryGrowth == "" {
		return ""
	}
	return cmp.Or(r.TimeGrowth, "?") + ", " + cmp.Or(r.MemoryGrowth, "?")
}

// Cells returns the row under the ranking's Header.
func (t ranking) Cells(r rankedRow) []string {
	return t.columns([]string{r.Rank, r.Solution, r.Language, r.Verdict, r.Passed, r.Time, r.Pace, r.Memory}, r.Score, r.growth(), r.Note)
}

func (t ranking) columns(first []string, score, growth, note string) []string {
	if t.Scored {
		first = slices.Insert(first, verdictColumn+1, score)
	}
	if t.ByCandidate {
		first = append(first, growth)
	}
	return append(first, note)
}

// Figures counts the columns of numbers, which follow the verdict.
func (t ranking) Figures() int {
	if t.Scored {
		return 5
	}
	return 4
}

// Class names the row's style. A pass with a caveat must not look like any other.
func (r rankedRow) Class() string {
	if r.Result != nil && caveat(r.Result) != "" {
		return "partial"
	}
	return r.Verdict
}

// Header names the columns.
func (t ranking) Header() []string {
	return t.columns([]string{"#", "solution", "language", "verdict", "passed", "time", "pace", "memory"}, "score", "growth", "note")
}

func rank(run *engine.Run) ranking {
	var table ranking
	var titles []string
	for _, p := range batch.Rank(run.Results) {
		row := rankedRow{
			Result: p.Result, Problem: Safe(p.Problem), Solution: Safe(p.Solution), Language: Safe(p.Language),
			Verdict: p.Verdict.String(), Passed: fmt.Sprintf("%d/%d", p.Passed, p.Total), Note: Safe(remark(p.Result)),
		}
		if p.Rank > 0 {
			row.Rank = strconv.Itoa(p.Rank)
		}
		if p.Rank > 0 && p.Score != nil {
			row.Score, table.Scored = points(p.Score), true
		}
		if len(p.Cases) > 0 {
			row.Time, row.Memory = Time(p.TotalCPU), Memory(p.MaxMemoryKiB)
		}
		if p.Start == engine.Warm {
			row.Time = "~" + row.Time
		}
		if p.Pace > 0 {
			row.Pace = fmt.Sprintf("%.2fx", p.Pace)
		}
		table.Rows, titles = append(table.Rows, row), append(titles, Safe(p.Title))
	}
	for _, s := range run.Skipped {
		table.Rows = append(table.Rows, rankedRow{Problem: Safe(s.Problem), Solution: Safe(s.Solution), Language: Safe(s.Language), Verdict: "skipped", Note: Safe(s.Reason), skip: s})
	}
	if table.Title = strings.Join(slices.Compact(titles), ", "); table.Title == "" {
		table.Title = "Nothing was judged"
	}
	basis := "cases passed"
	if table.Scored {
		basis = "score, or with none by cases passed"
	}
	table.Footer = []string{
		"Ranked by " + basis + ". Time is total CPU. Sandbox: " + string(run.Sandbox) + ".",
		"Pace is the time against the fastest accepted solution in the same language.",
	}
	var levels []string
	for _, r := range run.Results {
		if !slices.Contains(levels, string(r.Tested)) {
			levels = append(levels, string(r.Tested))
		}
	}
	if len(levels) > 0 {
		table.Footer[0] += " Tested: " + strings.Join(levels, ", ") + "."
	}
	if slices.ContainsFunc(run.Results, stoppedEarly) {
		table.Footer = append(table.Footer, "Cases not run count as not passed; --keep-going runs them all.")
	}
	if slices.ContainsFunc(run.Results, func(r *engine.Result) bool { return r.Verdict == verdict.UD }) {
		table.Footer = append(table.Footer, "UD is undecided, and has no rank; `judge run FILE --problem SLUG` says how to settle it.")
	}
	for _, note := range changes(run) {
		table.Footer = append(table.Footer, note+".")
	}
	return table
}

func stoppedEarly(r *engine.Result) bool { return len(r.Cases) > 0 && len(r.Cases)+r.Doubted < r.Total }

// remark says in a few words why a solution was not accepted, or what its pass lacks.
func remark(r *engine.Result) string {
	failed := r.FirstFailure()
	switch {
	case r.Verdict == verdict.AC, r.Verdict == verdict.UD:
		return caveat(r)
	case r.Verdict == verdict.JE:
		line, _, _ := strings.Cut(r.Message, "\n")
		return "the judge failed: " + line
	case r.Verdict == verdict.CE:
		return "does not compile"
	case failed == nil:
		line, _, _ := strings.Cut(r.Message, "\n")
		return cmp.Or(line, r.Verdict.Words())
	case stoppedEarly(r):
		last := r.Cases[len(r.Cases)-1]
		return fmt.Sprintf(`fails "%s"; stopped at %s, %d not run`, failed.Name, last.Verdict, r.Total-len(r.Cases)-r.Doubted)
	}
	return `fails "` + failed.Name + `"`
}

// grid returns the header and the rows.
func (t ranking) grid() [][]string {
	if t.Overview != nil {
		return t.Overview
	}
	rows := [][]string{t.Header()}
	for _, row := range t.Rows {
		rows = append(rows, t.Cells(row))
	}
	return rows
}

func (p *Printer) ranking(table ranking) {
	p.Printf("%s\n\n", p.Bold(table.Title))
	if table.Overview != nil {
		p.headed(table.Overview, "r"+strings.Repeat("l", len(table.Overview[0])-1), nil)
	} else {
		p.rankedRows(table)
	}
	p.Printf("\n%s\n", p.Faint(strings.Join(table.Footer, "\n")))
}

func (p *Printer) rankedRows(table ranking) {
	rows := table.grid()
	var left, right [][]string
	for _, row := range rows {
		left, right = append(left, append(row[:verdictColumn:verdictColumn], "|")), append(right, slices.Concat([]string{"|"}, row[verdictColumn+1:]))
	}
	// Colour would upset the widths, so the halves are lined up around it, each against a bar.
	before, after := Columns(left, "rlll"), Columns(right, "l"+strings.Repeat("r", table.Figures())+"ll")
	for i, row := range rows {
		word := fmt.Sprintf("%-7s", row[verdictColumn])
		if i > 0 && table.Rows[i-1].Result != nil {
			word = p.verdictOf(table.Rows[i-1].Result) + "    "
		}
		line := strings.TrimSuffix(before[i], "|") + word + strings.TrimPrefix(after[i], "|")
		if i == 0 {
			line = p.Faint(line)
		}
		p.Printf("  %s\n", line)
	}
}
