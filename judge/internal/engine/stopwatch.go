package engine

import (
	"context"
	"time"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// timingLimit holds a solution while it is timed. One that exceeds it counts as broken.
const timingLimit = 30 * time.Second

// stopwatch lets a kind derive a problem's time limit from its own solutions.
func (e *Engine) stopwatch(p *problem.Problem, afresh bool) kind.Stopwatch {
	toolchain := func(ctx context.Context, s problem.Solution) string {
		r, err := e.choose(p, s, Options{})
		if err != nil || r.Refusal != "" {
			return ""
		}
		found, err := e.Builder.Toolchain(ctx, r.Language)
		if err != nil {
			return ""
		}
		return found.Path
	}
	slowest := func(ctx context.Context, s problem.Solution, cases []*casefile.Case) (time.Duration, bool, error) {
		job := &Job{Problem: p, Solution: s, Options: Options{Cold: true, KeepGoing: true, MaxOverruns: 1}}
		r, err := e.admit(ctx, p, s, job.Options)
		if err != nil {
			return 0, false, err
		}
		r.setLimits(timingLimit)
		defer r.Close()
		if r.build(ctx) != nil {
			return 0, false, ctx.Err()
		}
		var most Millis
		for _, c := range (&task{job: job, cases: cases, runner: r}).runCases(ctx, func(*CaseResult) {}) {
			if c.Verdict == verdict.TLE || c.Verdict == verdict.JE || c.Verdict != verdict.AC && s.Role == problem.Reference {
				return 0, false, ctx.Err()
			}
			most = max(most, c.CPU)
		}
		return time.Duration(most * Millis(time.Millisecond)), len(cases) > 0, ctx.Err()
	}
	return kind.Stopwatch{Notes: e.Timings, Afresh: afresh, Toolchain: toolchain, Slowest: slowest}
}
