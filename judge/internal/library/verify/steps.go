package verify

import (
	"context"
	"fmt"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/spec/problem"
)

// checkSteps counts a reference, to see that the problem's steps.best is near the truth.
func checkSteps(ctx context.Context, e *engine.Engine, p *problem.Problem) Check {
	const (
		slack      = 4       // which reference is counted depends on the toolchains
		negligible = 100_000 // so few steps show on no clock
	)
	check := Check{Kind: "steps", Subject: "steps.best", Status: Passed}
	counted, err := e.BestSteps(ctx, p)
	if err != nil {
		check.Status, check.Detail = Failed, fmt.Sprintf("cannot count a reference: %v", err)
	} else if most := max(counted, p.Steps.Best); most > negligible && most > slack*min(counted, p.Steps.Best) {
		check.Status, check.Detail = Failed, fmt.Sprintf("problem.yaml says %d, but the best reference takes %d", p.Steps.Best, counted)
	}
	return check
}
