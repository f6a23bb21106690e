package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// timingLimit holds a solution while it is timed. One that passes it is left out.
const timingLimit = 30 * time.Second

// DeriveLimit settles the time limit of a problem that derives it from its own
// solutions. What an earlier command measured stands, unless afresh is set.
func (e *Engine) DeriveLimit(ctx context.Context, p *problem.Problem, afresh bool) (problem.Derived, error) {
	return p.DerivedLimit(func() (derived problem.Derived, err error) {
		var timed []problem.Solution
		var sources []string
		for _, s := range p.Solutions {
			language, err := e.languageOf(s)
			if err != nil || s.Lacks != "" || p.Refuses(language.ID) != "" || !slices.ContainsFunc(s.Claim.Expect, func(x problem.Expectation) bool { return x.Timed }) {
				continue
			}
			if toolchain, err := e.Builder.Toolchain(ctx, language); err == nil {
				claim, _ := json.Marshal(s.Claim) // plain data
				timed, sources = append(timed, s), append(sources, casefile.Digest(fmt.Sprintf("%s %s %s %s", toolchain.Path, claim, s.Source, s.Files)))
			}
		}
		note := filepath.Join(e.Timings, timingKey(p, sources))
		if text, err := os.ReadFile(note); err == nil && e.Timings != "" && !afresh && json.Unmarshal(text, &derived) == nil && derived.Limit > 0 {
			return derived, nil
		}
		slowest, who, err := e.slowestOf(ctx, p, timed)
		if err != nil {
			return problem.Derived{}, err
		} else if who == "" {
			limit, _, _ := p.Limits()
			return problem.Derived{Limit: limit, From: "the default, as none of the problem's own solutions could be timed here"}, nil
		}
		step := cmp.Or(time.Duration(p.Timing.Resolution), time.Second)
		derived.Limit = step * time.Duration(max(1, math.Ceil(float64(slowest)*p.Timing.Multiplier/float64(ToMillis(step)))))
		derived.From = fmt.Sprintf("%g times the %.0f ms of %s, rounded up", p.Timing.Multiplier, slowest, who)
		if text, err := json.Marshal(derived); err == nil && e.Timings != "" {
			_ = workspace.WriteFile(note, text) // only saves time
		}
		return derived, nil
	})
}

// timingKey holds no path, so a package, its zip and its import share one limit.
func timingKey(p *problem.Problem, sources []string) string {
	slices.Sort(sources)
	key := fmt.Append(nil, *p.Timing, sources)
	for _, c := range p.Cases {
		size := int64(len(c.Input.Text))
		if info, err := os.Stat(c.Input.Path); err == nil {
			size = info.Size()
		}
		key = fmt.Append(key, c.Name, " ", size, " ")
	}
	return casefile.Digest(string(key))
}

func (e *Engine) slowestOf(ctx context.Context, p *problem.Problem, timed []problem.Solution) (slowest Millis, who string, _ error) {
	for _, s := range timed {
		t := &task{job: &Job{Solution: s, Options: Options{Cold: true, KeepGoing: true, MaxOverruns: 1}}}
		for _, c := range p.Cases {
			if slices.ContainsFunc(s.Claim.Expect, func(x problem.Expectation) bool { return x.Timed && x.Covers(c.Name) }) {
				t.cases = append(t.cases, c)
			}
		}
		err := e.admit(ctx, p, s)
		if err != nil {
			return 0, "", err
		}
		if t.runner, err = e.runnerWithin(p, s, t.job.Options, timingLimit); err != nil {
			return 0, "", err
		}
		var results []CaseResult
		if t.runner.build(ctx) == nil {
			results = t.runCases(ctx, func(*CaseResult) {})
		}
		t.runner.Close()
		// A solution that is broken here says nothing of how long the work takes.
		if slices.ContainsFunc(results, func(c CaseResult) bool {
			return c.Verdict == verdict.TLE || c.Verdict == verdict.JE || c.Verdict != verdict.AC && s.Role == problem.Reference
		}) {
			continue
		}
		for _, c := range results {
			if c.CPU >= slowest {
				slowest, who = c.CPU, filepath.Base(s.Path)
			}
		}
	}
	return slowest, who, ctx.Err()
}
