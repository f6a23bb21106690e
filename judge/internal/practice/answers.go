package practice

import (
	"cmp"
	"context"
	"os"
	"slices"
	"time"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/verdict"
)

// Answer is what a learner had written for one problem when a mock stopped.
type Answer struct {
	Job    engine.Job // with no source if nothing was saved in time
	Spent  time.Duration
	Late   bool           // the file was changed after the deadline, which does not count
	Result *engine.Result // the caller fills it in, where there is one

	file string
}

// StopMock ends the open mock's time, if it is not up yet, and collects the
// answers. Judge them, then call EndMock. Until then it may be called again.
func (c *Coach) StopMock(ctx context.Context) (mock *history.Mock, answers []*Answer, err error) {
	err = c.History.Update(ctx, func(tx *history.Tx) (err error) {
		if mock, err = tx.OpenMock(); mock == nil {
			return cmp.Or[error](err, fault.Input("no mock interview is running").Hintf("`judge mock` begins one"))
		}
		if c.now().Before(mock.Deadline) {
			mock.Deadline = c.now()
		}
		if answers, err = c.collect(tx, mock); err != nil {
			return err
		}
		return tx.PutMock(mock)
	})
	return mock, answers, err
}

func (c *Coach) collect(tx *history.Tx, mock *history.Mock) (answers []*Answer, err error) {
	// A file's own date says whether it was saved in time with no judge watching.
	saved := map[string]time.Time{}
	for _, task := range mock.Tasks {
		if info, err := os.Stat(c.Library.Path(task.File)); err == nil {
			saved[task.File] = info.ModTime().UTC().Truncate(time.Millisecond)
		}
	}
	for _, task := range slices.SortedFunc(slices.Values(mock.Tasks), func(a, b history.Task) int { return saved[a.File].Compare(saved[b.File]) }) {
		if solution, err := c.Library.ReadSolution(c.Library.Path(task.File)); err == nil && !saved[task.File].After(mock.Deadline) {
			if err := draft(tx, mock, task, solution.Source, saved[task.File]); err != nil {
				return nil, err
			}
		}
	}
	for _, task := range mock.Tasks {
		answer := &Answer{Late: saved[task.File].After(mock.Deadline), file: task.File}
		answer.Job = engine.Job{Problem: task.Problem, Solution: problem.Solution{Path: c.Library.Shown(task.File), Role: problem.Candidate}}
		if task.Draft != "" {
			if answer.Job.Solution.Source, err = tx.Source(task.Draft); err != nil {
				return nil, err
			}
		}
		if s, err := tx.LastSitting(task.Problem); err != nil {
			return nil, err
		} else if s != nil {
			answer.Spent = s.Spent()
		}
		answers = append(answers, answer)
	}
	return answers, nil
}

// EndMock records each answer that was judged as an attempt. What is not
// solved goes on as ordinary practice.
func (c *Coach) EndMock(ctx context.Context, mock *history.Mock, answers []*Answer) error {
	return c.History.Update(ctx, func(tx *history.Tx) error {
		for _, answer := range answers {
			s, err := c.sitting(tx, answer.Job.Problem, true)
			if r := answer.Result; err == nil && r != nil && r.Verdict != verdict.JE && s.Kind == history.InMock {
				_, err = c.record(tx, s, answer.file, answer.Job.Solution.Source, r)
			}
			if err == nil && s.Open() {
				s.Kind, s.Touched = history.Practice, c.now()
				err = tx.PutSitting(s)
			}
			if err != nil {
				return err
			}
		}
		mock.Ended = c.now()
		return tx.PutMock(mock)
	})
}
