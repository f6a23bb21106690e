package report

import (
	_ "embed"
	"encoding/csv"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"

	"chalkboard/judge/internal/batch"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/verdict"
)

// ranking is a run as one table, in the words that every format shares.
type ranking struct {
	Title  string
	Rows   []rankedRow
	Footer []string
}

// rankedRow is a result or, with no Result, a file that was not judged. Its
// texts are already Safe.
type rankedRow struct {
	Result *engine.Result

	Rank, Problem, Solution, Language, Verdict, Passed, Time, Pace, Memory, Note string
}

// Cells returns the row under the ranking's Header.
func (r rankedRow) Cells() []string {
	return []string{r.Rank, r.Solution, r.Language, r.Verdict, r.Passed, r.Time, r.Pace, r.Memory, r.Note}
}

// Header names the columns.
func (ranking) Header() []string {
	return []string{"#", "solution", "language", "verdict", "passed", "time", "pace", "memory", "note"}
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
		table.Rows = append(table.Rows, rankedRow{Problem: Safe(s.Problem), Solution: Safe(s.Solution), Language: Safe(s.Language), Verdict: "skipped", Note: Safe(s.Reason)})
	}
	if table.Title = strings.Join(slices.Compact(titles), ", "); table.Title == "" {
		table.Title = "Nothing was judged"
	}
	table.Footer = []string{
		"Ranked by cases passed. Time is total CPU. Sandbox: " + string(run.Sandbox) + ".",
		"Pace is the time against the fastest accepted solution in the same language.",
	}
	if slices.ContainsFunc(run.Results, stoppedEarly) {
		table.Footer = append(table.Footer, "Cases not run count as not passed; --keep-going runs them all.")
	}
	for _, name := range run.Replaced {
		table.Footer = append(table.Footer, Safe(name)+" replaces the built-in file, and differs from it.")
	}
	return table
}

func stoppedEarly(r *engine.Result) bool { return len(r.Cases) > 0 && len(r.Cases) < r.Total }

// remark says in a few words why a solution was not accepted.
func remark(r *engine.Result) string {
	failed := r.FirstFailure()
	switch {
	case r.Verdict == verdict.AC:
		return ""
	case r.Verdict == verdict.JE:
		line, _, _ := strings.Cut(r.Message, "\n")
		return "the judge failed: " + line
	case failed == nil:
		return "does not compile"
	case stoppedEarly(r):
		last := r.Cases[len(r.Cases)-1]
		return fmt.Sprintf("fails %s; stopped at %s, %d not run", failed.Name, last.Verdict, r.Total-len(r.Cases))
	}
	return "fails " + failed.Name
}

// Ranking writes a run as one table, the best first.
func (p *Printer) Ranking(run *engine.Run) {
	table := rank(run)
	rows := [][]string{table.Header()}
	for _, row := range table.Rows {
		rows = append(rows, row.Cells())
	}
	const verdictColumn = 3
	var left, right [][]string
	for _, row := range rows {
		left, right = append(left, append(row[:verdictColumn:verdictColumn], "|")), append(right, slices.Concat([]string{"|"}, row[verdictColumn+1:]))
	}
	// Colour would upset the widths, so the halves are lined up around it, each against a bar.
	before, after := Columns(left, "rlll"), Columns(right, "lrrrrl")
	p.Printf("%s\n\n", p.Bold(table.Title))
	for i, row := range rows {
		word := fmt.Sprintf("%-7s", row[verdictColumn])
		if i > 0 && table.Rows[i-1].Result != nil {
			word = p.Verdict(table.Rows[i-1].Result.Verdict) + "    "
		}
		line := strings.TrimSuffix(before[i], "|") + word + strings.TrimPrefix(after[i], "|")
		if i == 0 {
			line = p.Faint(line)
		}
		p.Printf("  %s\n", line)
	}
	p.Printf("\n%s\n", p.Faint(strings.Join(table.Footer, "\n")))
}

// CSV writes a ranking with bare numbers, for a spreadsheet.
func CSV(w io.Writer, run *engine.Run) error {
	records := [][]string{{"rank", "problem", "solution", "language", "verdict", "passed", "total", "total_cpu_ms", "max_cpu_ms", "max_memory_kib", "pace", "note"}}
	for _, row := range rank(run).Rows {
		figures := make([]string, 5)
		if r := row.Result; r != nil {
			figures = strings.Fields(fmt.Sprintf("%d %d %.3f %.3f %d", r.Passed, r.Total, r.TotalCPU, r.MaxCPU, r.MaxMemoryKiB))
		}
		records = append(records, slices.Concat(
			[]string{row.Rank, cell(row.Problem), cell(row.Solution), cell(row.Language), row.Verdict},
			figures, []string{strings.TrimSuffix(row.Pace, "x"), cell(row.Note)}))
	}
	return csv.NewWriter(w).WriteAll(records)
}

// cell keeps a spreadsheet from reading a text as a formula. Where the list
// separator is a semicolon, a new cell begins after each one.
func cell(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// MarkdownTable writes a ranking in GitHub's Markdown.
func MarkdownTable(w io.Writer, run *engine.Run) error {
	table := rank(run)
	var text strings.Builder
	fmt.Fprintf(&text, "# %s\n\n| %s |\n|--:|---|---|---|--:|--:|--:|--:|---|\n", literal(table.Title), strings.Join(table.Header(), " | "))
	for _, row := range table.Rows {
		for _, cell := range row.Cells() {
			fmt.Fprintf(&text, "| %s ", literal(cell))
		}
		text.WriteString("|\n")
	}
	fmt.Fprintf(&text, "\n%s\n", literal(strings.Join(table.Footer, "\n")))
	_, err := io.WriteString(w, text.String())
	return err
}

// literal escapes whatever Markdown would take for markup, a cell's end or a link.
func literal(text string) string {
	pairs := []string{"&", "&amp;", "<", "&lt;", ">", "&gt;", "://", `\://`, "www.", `www\.`}
	for _, c := range "\\`*_[]|~$@" {
		pairs = append(pairs, string(c), `\`+string(c))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

//go:embed ranking.html
var rankingPage string

// HTML writes a ranking, and each first failure, as a page that needs no other file.
func HTML(w io.Writer, run *engine.Run) error {
	const most = 4000
	page, err := template.New("").Funcs(template.FuncMap{
		"line": Safe,
		"text": func(text string) string { return Shorten(SafeLines(strings.TrimRight(text, "\n")), most) },
	}).Parse(rankingPage)
	if err != nil {
		return err
	}
	return page.Execute(w, rank(run))
}
