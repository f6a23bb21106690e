package verify

import (
	"context"
	"fmt"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/verdict"
)

// coldAgain judges cold a solution that ran warm, and expects the same verdict on the same case.
func coldAgain(ctx context.Context, e *engine.Engine, job engine.Job, warm *engine.Result, emit func(engine.Event)) (Check, error) {
	job.Cold = true
	cold, err := e.Judge(ctx, job, emit)
	if err != nil {
		return Check{}, err
	}
	check := Check{Kind: "cold", Subject: job.Solution.Path, Status: Passed, Verdict: cold.Verdict}
	// The case at which time runs out may differ between any two runs.
	if cold.Verdict != warm.Verdict || cold.Passed != warm.Passed && cold.Verdict != verdict.TLE {
		check.Status, check.Result = Failed, cold
		check.Detail = fmt.Sprintf("%s after %d cases warm, but %s after %d cold", warm.Verdict, warm.Passed, cold.Verdict, cold.Passed)
	}
	return check, nil
}
