package cli

import (
	"context"
	"slices"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice"
)

// restrict keeps the hidden cases of a mock interview hidden.
func (a *app) restrict(ctx context.Context, jobs []engine.Job) {
	for i := range jobs {
		if !a.desk(nil).Restrict(ctx, &jobs[i]) {
			continue
		}
		file := report.Safe(jobs[i].Solution.Path)
		if _, left, _ := a.desk(nil).Mock(ctx); left > 0 { // Restrict has just read it
			a.log.Printf("note: a mock interview is running, so %s gets only the samples\n", file)
		} else {
			a.log.Printf("note: the mock's time is up, and %s gets only the samples until `%s` gives the debrief\n", file, a.command("mock"))
		}
	}
}

// record adds a run's attempts to the history. The verdicts stand without it.
// It returns what writes the news: the solves withdrawn, and the notes of the reviews that ended.
func (a *app) record(ctx context.Context, jobs []engine.Job, run *engine.Run) (tell func()) {
	var all []*practice.Recorded
	for _, result := range run.Results {
		i := slices.IndexFunc(jobs, func(job engine.Job) bool {
			return job.Solution.Path == result.Solution && job.Problem.Ref == result.Problem
		})
		if i < 0 {
			continue
		}
		recorded, err := a.desk(nil).Record(ctx, jobs[i], result)
		if err != nil {
			a.warn(err)
			a.log.Printf("This attempt was judged, but not recorded.\n")
			break
		}
		all = append(all, recorded)
	}
	return func() {
		for _, recorded := range all {
			a.log.Withdrawn(recorded)
			a.log.Notes(a.desk(nil).NotesAfter(recorded))
		}
	}
}
