package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"chalkboard/judge/internal/batch"
	"chalkboard/judge/internal/engine"
)

// Standings writes a row for each candidate, in one of the formats of `judge run`.
func Standings(p *Printer, s *batch.Standings, format string) error {
	table := rankCandidates(s)
	switch format {
	case "json":
		return JSON(p, s)
	case "junit":
		return JUnit(p, s.Run)
	case "csv":
		if table.Overview != nil {
			return wideCSV(p, s)
		}
		return table.csv(p, s.Run)
	case "markdown":
		return table.markdown(p)
	case "html":
		return table.html(p)
	}
	p.ranking(table)
	return nil
}

// rankCandidates is the ranking of each candidate's best answer. With several
// problems, the overview stands in for its table.
func rankCandidates(s *batch.Standings) ranking {
	best := *s.Run
	best.Results, best.Skipped = nil, nil
	type entry struct {
		name string
		*batch.Answer
	}
	entries := map[any]entry{}
	for _, c := range s.Candidates {
		for _, a := range c.Answers {
			if a.Result != nil {
				best.Results, entries[a.Result] = append(best.Results, a.Result), entry{c.Name, a}
			} else {
				best.Skipped, entries[a.Skip] = append(best.Skipped, a.Skip), entry{c.Name, a}
			}
		}
	}
	table := rank(&best)
	table.ByCandidate = true
	for i := range table.Rows {
		row := &table.Rows[i]
		if row.Result == nil {
			row.Candidate = Safe(entries[row.skip].name)
			continue
		}
		e := entries[row.Result]
		row.Candidate, row.Note = Safe(e.name), Safe(noteOf(e.Answer))
		row.TimeGrowth, row.MemoryGrowth = batch.Complexity(e.Growth)
	}
	legend := "Growth is the measured complexity of time, and then of memory."
	if len(s.Candidates) > 0 && len(s.Candidates[0].Answers) > 1 {
		table.Overview = overview(s.Candidates)
		table.Footer[0] = strings.Replace(table.Footer[0], "cases passed. Time is total CPU.", "problems solved, then by the share of cases passed.", 1)
		table.Footer, legend = slices.Delete(table.Footer, 1, 2), "O(...) is the measured complexity of time."
	}
	if slices.ContainsFunc(table.Rows, func(r rankedRow) bool { return r.growth() != "" }) {
		table.Footer = slices.Insert(table.Footer, 1, legend)
	}
	return table
}

func noteOf(a *batch.Answer) string {
	if a.Result == nil {
		return a.Note
	}
	return strings.Trim(remark(a.Result)+"; "+a.Note, "; ")
}

func rankOf(c *batch.Candidate) string {
	if c.Rank == 0 {
		return ""
	}
	return strconv.Itoa(c.Rank)
}

// overview has a column for each problem, under a header.
func overview(candidates []*batch.Candidate) [][]string {
	header := []string{"#", "candidate", "solved"}
	for _, a := range candidates[0].Answers {
		header = append(header, Safe(a.Problem))
	}
	rows := [][]string{append(header, "note")}
	for _, c := range candidates {
		row := []string{rankOf(c), Safe(c.Name), fmt.Sprintf("%d/%d", c.Solved, len(c.Answers))}
		var notes []string
		for _, a := range c.Answers {
			words, note := "-", a.Note
			if time, _ := batch.Complexity(a.Growth); a.Result != nil {
				words = strings.TrimSpace(fmt.Sprintf("%s %d/%d %s %s", a.Verdict, a.Passed, a.Total, a.Result.Language, time))
				if caveat(a.Result) != "" || stoppedEarly(a.Result) || len(a.Result.Cases) == 0 {
					note = noteOf(a)
				}
			}
			if row = append(row, Safe(words)); note != "" && note != batch.NoAnswer {
				notes = append(notes, Safe(a.Problem+": "+note))
			}
		}
		rows = append(rows, append(row, strings.Join(notes, ". ")))
	}
	return rows
}

func wideCSV(w io.Writer, s *batch.Standings) error {
	header := []string{"rank", "candidate", "solved"}
	for _, a := range s.Candidates[0].Answers {
		for _, column := range strings.Fields("solution language verdict passed total total_cpu_ms time_growth memory_growth note") {
			header = append(header, cell(Safe(a.Problem)+" "+column))
		}
	}
	records := [][]string{append(header, "note")}
	for _, c := range s.Candidates {
		record := []string{rankOf(c), cell(Safe(c.Name)), strconv.Itoa(c.Solved)}
		for _, a := range c.Answers {
			language, figures := "", make([]string, 3)
			if r := a.Result; r != nil {
				language, figures = r.Language, figuresOf(r)[:3]
			}
			time, memory := batch.Complexity(a.Growth)
			record = slices.Concat(record, []string{cell(Safe(a.Solution)), cell(Safe(language)), a.Verdict}, figures, []string{time, memory, cell(Safe(noteOf(a)))})
		}
		records = append(records, append(record, cell(strings.Join(changes(s.Run), ". "))))
	}
	return csv.NewWriter(w).WriteAll(records)
}

func figuresOf(r *engine.Result) []string {
	return strings.Fields(fmt.Sprintf("%d %d %.3f %.3f %d", r.Passed, r.Total, r.TotalCPU, r.MaxCPU, r.MaxMemoryKiB))
}

// Links writes names and their links as CSV, for a mail merge.
func Links(w io.Writer, links [][2]string) error {
	records := [][]string{{"name", "url"}}
	for _, link := range links {
		records = append(records, []string{cell(Safe(link[0])), link[1]})
	}
	return csv.NewWriter(w).WriteAll(records)
}
