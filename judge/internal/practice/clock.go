package practice

import (
	"context"
	"time"

	"chalkboard/judge/internal/practice/fsrs"
	"chalkboard/judge/internal/practice/history"
)

// longestGap is the most that the clock counts between two signs of work, so
// that a night's sleep is not time spent on a problem.
const longestGap = 30 * time.Minute

// Start starts or resumes a problem's clock, and makes it the current problem.
// A solved problem stays solved, with its clock stopped, until a Review.
func (c *Coach) Start(ctx context.Context, slug string) (*history.Sitting, error) {
	return c.start(ctx, slug, true)
}

// Resume is Start for work that already exists, and so may not have been timed.
func (c *Coach) Resume(ctx context.Context, slug string) (*history.Sitting, error) {
	return c.start(ctx, slug, false)
}

func (c *Coach) start(ctx context.Context, slug string, timed bool) (*history.Sitting, error) {
	return update(ctx, c, func(tx *history.Tx) (*history.Sitting, error) {
		if err := tx.Remember(problemSetting, slug); err != nil {
			return nil, err
		}
		s, err := c.sitting(tx, slug, timed)
		if err != nil || !s.Open() || s.Kind == history.InMock {
			return s, err
		}
		if s.Paused {
			// One that holds only a look at the help has had no work yet.
			s.Touched, s.Timed = c.now(), s.Timed || timed && s.SpentMS == 0 && s.Failures == 0
		}
		c.touch(s)
		return s, tx.PutSitting(s)
	})
}

// Pause stops a problem's clock until the next Start.
func (c *Coach) Pause(ctx context.Context, slug string) error {
	return c.History.Update(ctx, func(tx *history.Tx) error {
		s, err := tx.LastSitting(slug)
		if err != nil || !s.Open() || s.Paused {
			return err
		}
		c.touch(s)
		s.Paused = true
		return tx.PutSitting(s)
	})
}

// Sitting returns the latest go at a problem, or nil.
func (c *Coach) Sitting(ctx context.Context, slug string) (*history.Sitting, error) {
	return view(ctx, c, func(tx *history.Tx) (*history.Sitting, error) { return tx.LastSitting(slug) })
}

// Elapsed returns what a sitting's clock shows now. The sitting may be nil.
func (c *Coach) Elapsed(s *history.Sitting) time.Duration {
	if s == nil {
		return 0
	}
	shown := *s
	if s.Open() && !s.Paused {
		c.touch(&shown)
	}
	return shown.Spent()
}

// RunsUntil returns the reading at which a sitting's clock stops, if no more work is seen.
func RunsUntil(s *history.Sitting) time.Duration { return s.Spent() + longestGap }

// sitting returns the latest sitting, or else a first one, not yet stored.
func (c *Coach) sitting(tx *history.Tx, slug string, timed bool) (*history.Sitting, error) {
	s, err := tx.LastSitting(slug)
	if s == nil && err == nil {
		s = &history.Sitting{Problem: slug, Kind: history.Practice, Started: c.now(), Touched: c.now(), Timed: timed}
	}
	return s, err
}

// touch notes a sign of work. One that comes during a pause shows that the
// work went on, so that gap counts too.
func (c *Coach) touch(s *history.Sitting) {
	now := c.now()
	s.SpentMS += min(max(now.Sub(s.Touched), 0), longestGap).Milliseconds()
	s.Touched, s.Paused = now, false
}

// grade judges a solved sitting against the problem's usual time.
func grade(s *history.Sitting, minutes int) fsrs.Grade {
	pace := 1.0
	if s.Timed && minutes > 0 {
		pace = s.Spent().Minutes() / float64(minutes)
	}
	switch {
	case s.Editorial || s.OldAnswer || s.Hints >= 3 || pace > 3:
		return fsrs.Again
	case s.Hints > 0 || s.Failures >= 5 || pace > 1.5:
		return fsrs.Hard
	case s.Failures <= 1 && pace <= 0.5:
		return fsrs.Easy
	}
	return fsrs.Good
}
