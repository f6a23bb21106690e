package practice

import (
	"context"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice/history"
)

// Running returns the mock interview whose time is not up yet, or nil.
func (c *Coach) Running(ctx context.Context) (*history.Mock, error) { return view(ctx, c, c.running) }

func (c *Coach) running(tx *history.Tx) (*history.Mock, error) {
	mock, err := tx.OpenMock()
	if mock == nil || !c.now().Before(mock.Deadline) {
		return nil, err
	}
	return mock, err
}

// Restrict limits a job to the samples if it is the learner's work in a running
// mock, and reports whether it did. Call it before judging.
func (c *Coach) Restrict(ctx context.Context, job *engine.Job) bool {
	if _, own := c.ownFile(*job); !own {
		return false
	}
	mock, _ := c.Running(ctx) // Record reports a history that cannot be read
	if mock.Task(job.Problem) == nil {
		return false
	}
	job.SamplesOnly = true
	return true
}

// keepDraft notes what the learner had written while there was still time.
func (c *Coach) keepDraft(ctx context.Context, job engine.Job, file string) error {
	return c.History.Update(ctx, func(tx *history.Tx) error {
		mock, err := c.running(tx)
		task := mock.Task(job.Problem)
		if task == nil {
			return err
		}
		if task.Draft, err = tx.AddSource(job.Solution.Source); err != nil {
			return err
		}
		task.File = file
		return tx.PutMock(mock)
	})
}
