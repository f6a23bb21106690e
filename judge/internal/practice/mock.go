package practice

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// Draw picks problems at random, easiest first, from those that were never
// started and have no file in solutions/. With a count of 0 it takes as many
// as fit the time.
func (c *Coach) Draw(from []Standing, length time.Duration, count int, language *lang.Language) ([]*problem.Problem, error) {
	var unseen []*problem.Problem
	for _, s := range from {
		if files, err := c.Library.Candidates(s.Slug); err != nil || len(files) > 0 || s.Status != Unseen {
			continue
		}
		p, err := c.Library.LoadWithoutCases(s.Slug)
		if err != nil {
			return nil, err
		}
		if _, err := Starter(p, language); err == nil {
			unseen = append(unseen, p)
		}
	}
	if len(unseen) < max(count, 1) {
		return nil, fault.Cannot("a mock needs problems that you have not seen: it needs %d, and %d match", max(count, 1), len(unseen)).
			Hintf("`judge list --status new` shows them, and `judge review` brings back the others")
	}
	drawn := fit(unseen, length.Minutes(), count)
	slices.SortStableFunc(drawn, func(a, b *problem.Problem) int {
		return cmp.Or(cmp.Compare(rank(a.Difficulty), rank(b.Difficulty)), cmp.Compare(a.Minutes, b.Minutes))
	})
	return drawn, nil
}

// fit keeps the best of a few random hands: one that uses the time, and does not overrun it.
func fit(problems []*problem.Problem, minutes float64, count int) (best []*problem.Problem) {
	const hands, unknownMinutes = 40, 20
	var least float64
	for range hands {
		rand.Shuffle(len(problems), func(i, j int) { problems[i], problems[j] = problems[j], problems[i] })
		hand, spare := problems[:min(cmp.Or(count, 1+rand.IntN(max(2, int(minutes/30)))), len(problems))], minutes
		for _, p := range hand {
			spare -= float64(cmp.Or(p.Minutes, unknownMinutes))
		}
		if miss := max(spare-minutes/5, -10*spare, 0); best == nil || miss < least {
			best, least = slices.Clone(hand), miss
		}
	}
	return best
}

// BeginMock writes the starters and starts the interview's clock, which runs
// whether or not a judge does.
func (c *Coach) BeginMock(ctx context.Context, problems []*problem.Problem, length time.Duration, language *lang.Language) (*history.Mock, error) {
	return update(ctx, c, func(tx *history.Tx) (*history.Mock, error) {
		if open, err := tx.OpenMock(); open != nil || err != nil {
			return open, err // another terminal was first
		}
		mock := &history.Mock{Started: c.now(), Deadline: c.now().Add(length).Truncate(time.Millisecond)}
		for _, p := range problems {
			if _, err := c.beginBlank(tx, p, language, history.InMock); err != nil {
				return nil, err
			}
			mock.Tasks = append(mock.Tasks, history.Task{Problem: p.Slug, File: SolutionName(p.Slug, language)})
		}
		return mock, tx.PutMock(mock)
	})
}

// OpenMock returns the mock that has had no debrief yet, running or not, or nil.
func (c *Coach) OpenMock(ctx context.Context) (*history.Mock, error) {
	return view(ctx, c, (*history.Tx).OpenMock)
}

// Running returns the mock interview whose time is not up yet, or nil.
func (c *Coach) Running(ctx context.Context) (*history.Mock, error) { return view(ctx, c, c.running) }

func (c *Coach) running(tx *history.Tx) (*history.Mock, error) {
	mock, err := tx.OpenMock()
	if mock == nil || !c.now().Before(mock.Deadline) {
		return nil, err
	}
	return mock, err
}

// Restrict limits a job to the samples if it is the learner's work in a mock that
// has had no debrief, and reports whether it did. Call it before judging.
func (c *Coach) Restrict(ctx context.Context, job *engine.Job) bool {
	if _, own := c.ownFile(*job); !own {
		return false
	}
	mock, _ := c.OpenMock(ctx) // Record reports a history that cannot be read
	if mock.Task(job.Problem.Slug) == nil {
		return false
	}
	job.SamplesOnly = true
	return true
}

// Draft notes what the learner has in a file, if a mock's time runs for its problem.
// A starter is no answer, so it takes the place of none.
func (c *Coach) Draft(ctx context.Context, slug, file string, source []byte) error {
	if mock, err := c.Running(ctx); mock.Task(slug) == nil || c.noAnswer(slug, file, source) {
		return err
	}
	return c.History.Update(ctx, func(tx *history.Tx) error {
		mock, err := c.running(tx)
		if mock.Task(slug) == nil {
			return err
		}
		return draft(tx, mock, history.Task{Problem: slug, File: file}, source, c.now())
	})
}

// noAnswer reports whether a file of a problem holds no work in a language that is judged.
func (c *Coach) noAnswer(slug, file string, source []byte) bool {
	manifest, _ := c.Library.Manifest(slug) // marking reports a problem that cannot be read
	language, known := c.Languages.ForFile(file)
	return !known || Blank(&problem.Problem{Manifest: manifest}, language, source)
}

// draft keeps a new source, and gives its problem the time since the last one.
func draft(tx *history.Tx, mock *history.Mock, task history.Task, source []byte, at time.Time) (err error) {
	before := *mock.Task(task.Problem)
	if before.File == task.File && before.Draft == history.Digest(source) {
		return nil
	}
	if task.Draft, err = tx.AddSource(source); err != nil {
		return err
	}
	var replaced string
	for _, other := range append([]history.Task{{Problem: before.Problem, File: before.File, Draft: before.Draft}}, before.Others...) {
		if other.File == task.File {
			replaced = other.Draft
		} else if other.Draft != "" {
			task.Others = append(task.Others, other)
		}
	}
	*mock.Task(task.Problem) = task
	var own *history.Sitting
	gap := at.Sub(mock.Started)
	for _, other := range mock.Tasks {
		s, err := tx.LastSitting(other.Problem)
		if s == nil {
			return err
		}
		if gap = min(gap, at.Sub(s.Touched)); other.Problem == task.Problem {
			own = s
		}
	}
	if own.Open() {
		if own.SpentMS += max(gap, 0).Milliseconds(); at.After(own.Touched) {
			own.Touched = at
		}
		if err := tx.PutSitting(own); err != nil {
			return err
		}
	}
	if err := tx.PutMock(mock); err != nil {
		return err
	}
	return tx.DropDraft(replaced) // a page saves at each pause in the typing
}
