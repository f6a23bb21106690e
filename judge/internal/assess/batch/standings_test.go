package batch

import (
	"fmt"
	"strings"
	"testing"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
)

func TestCandidatesRank(t *testing.T) {
	passing := func(v verdict.Verdict, passed int) *engine.Result {
		return &engine.Result{Verdict: v, Passed: passed, Total: 10}
	}
	scoring := func(v verdict.Verdict, points float64) *engine.Result {
		return &engine.Result{Verdict: v, Total: 10, Score: &verdict.Score{Points: points}}
	}
	// Each key is the ranks, names and counts solved of the people a, b and c.
	for want, people := range map[string][][]*engine.Result{
		"1b0 0a0 0c0": {{passing(verdict.UD, 9)}, {passing(verdict.WA, 1)}, {passing(verdict.JE, 9)}},
		"1c1 2b0 3a0": {
			{passing(verdict.UD, 9), passing(verdict.WA, 1)},
			{passing(verdict.WA, 1), passing(verdict.WA, 1)},
			{passing(verdict.CE, 0), passing(verdict.AC, 10)},
		},
		"1b0 2a1 2c0": {
			{scoring(verdict.AC, 100), scoring(verdict.UD, 90)},
			{scoring(verdict.WA, 70), scoring(verdict.TLE, 70)},
			{scoring(verdict.WA, 50), scoring(verdict.WA, 50)},
		},
	} {
		run := &engine.Run{}
		var candidates []*Candidate
		for i, results := range people {
			c := &Candidate{Name: "abc"[i : i+1]}
			for n, r := range results {
				r.Problem = fmt.Sprint(n)
				run.Results, c.Answers = append(run.Results, r), append(c.Answers, &Answer{Result: r})
			}
			candidates = append(candidates, c)
		}
		var rows []string
		for _, c := range NewStandings(run, candidates).Candidates {
			rows = append(rows, fmt.Sprintf("%d%s%d", c.Rank, c.Name, c.Solved))
		}
		if got := strings.Join(rows, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
