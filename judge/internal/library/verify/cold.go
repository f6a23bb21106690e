package verify

import (
	"context"
	"fmt"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
)

// coldAgain runs cold each case that a solution passed warm. Its other cases
// ran cold already, so if these pass, its verdict is the same either way.
func coldAgain(ctx context.Context, e *engine.Engine, job engine.Job, warm *engine.Result, most int, emit func(engine.Event)) (Check, error) {
	check := Check{Kind: "cold", Subject: job.Solution.Path, Status: Passed}
	job.Cold, job.Cases = true, nil
	for _, c := range warm.Cases {
		if c.Estimate {
			job.Cases = append(job.Cases, c.Name)
		}
	}
	if len(job.Cases) == 0 {
		return check, nil
	}
	if all := job.Cases; most > 0 && len(all) > most {
		job.Cases = make([]string, most)
		for i := range most {
			job.Cases[i] = all[(i+1)*len(all)/most-1]
		}
	}
	cold, err := e.Judge(ctx, job, emit)
	if err != nil {
		return Check{}, err
	}
	if check.Verdict = cold.Verdict; cold.Verdict != verdict.AC {
		check.Status, check.Result, check.Detail = Failed, cold, fmt.Sprintf("a case that passed warm got %s cold", cold.Verdict)
	}
	return check, nil
}
