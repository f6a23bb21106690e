package cli

import (
	"context"
	"slices"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/report"
)

// restrict keeps the hidden cases of a mock interview hidden.
func (a *app) restrict(ctx context.Context, jobs []engine.Job) {
	for i := range jobs {
		if a.desk(nil).Restrict(ctx, &jobs[i]) {
			a.log.Printf("note: a mock interview is running, so %s gets only the samples\n", report.Safe(jobs[i].Solution.Path))
		}
	}
}

// record adds a run's attempts to the history. The verdicts stand without it.
func (a *app) record(ctx context.Context, jobs []engine.Job, run *engine.Run) {
	for _, result := range run.Results {
		i := slices.IndexFunc(jobs, func(job engine.Job) bool {
			return job.Solution.Path == result.Solution && job.Problem == result.Problem
		})
		if i < 0 {
			continue
		}
		if _, err := a.desk(nil).Record(ctx, jobs[i], result); err != nil {
			a.warn(err)
			a.log.Printf("This attempt was judged, but not recorded.\n")
			return
		}
	}
}
