package growth

import (
	"context"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/verdict"
)

// Shortfall says that an accepted candidate is slower than its statement demands,
// where no time limit could tell. It returns "" unless the measurement is sure.
func Shortfall(ctx context.Context, e *engine.Engine, job engine.Job, result *engine.Result) string {
	if result.Verdict != verdict.AC || result.Role != problem.Candidate || job.SamplesOnly || job.Trial != nil || len(job.Cases) > 0 {
		return ""
	}
	if p, err := e.Load(ctx, job.Problem); err != nil || p.Growth == nil || !p.Growth.Demanded {
		return ""
	}
	r, err := Measure(ctx, e, job, nil)
	if err != nil || !r.Time.Worse() {
		return "" // the verdict stands without it
	}
	return "accepted, but slower than the statement asks: with n = " + r.Size + ", " + r.Time.Sentence
}
