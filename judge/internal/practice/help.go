package practice

import (
	"context"
	"slices"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/spec/problem"
)

// Hints returns the hints already shown in the latest go at a problem.
func (c *Coach) Hints(ctx context.Context, p *problem.Problem) ([]string, error) {
	seen, err := view(ctx, c, func(tx *history.Tx) (int, error) { return hintsSeen(tx, p.Slug) })
	return p.Hints[:min(seen, len(p.Hints))], err
}

// NextHint records one more hint, if one is left, and returns all shown so
// far. During a mock it refuses, with a fault.Input.
func (c *Coach) NextHint(ctx context.Context, p *problem.Problem) ([]string, error) {
	return update(ctx, c, func(tx *history.Tx) ([]string, error) {
		if err := c.allowHelp(tx, p.Slug); err != nil {
			return nil, err
		}
		seen, err := hintsSeen(tx, p.Slug)
		if err != nil || seen >= len(p.Hints) {
			return p.Hints, err
		}
		return p.Hints[:seen+1], c.addViewing(tx, p.Slug, seen+1)
	})
}

// Explain records a look at the editorial. Call it before showing one. During
// a mock it refuses, with a fault.Input.
func (c *Coach) Explain(ctx context.Context, slug string) error {
	return c.History.Update(ctx, func(tx *history.Tx) error {
		if err := c.allowHelp(tx, slug); err != nil {
			return err
		}
		return c.addViewing(tx, slug, 0)
	})
}

// Explained reports whether the editorial was read in the latest go at a problem.
func (c *Coach) Explained(ctx context.Context, slug string) (bool, error) {
	seen, err := view(ctx, c, func(tx *history.Tx) ([]history.Viewing, error) { return viewings(tx, slug) })
	return slices.ContainsFunc(seen, func(v history.Viewing) bool { return v.Hint == 0 }), err
}

// AllowHelp refuses, with a fault.Input, a problem of a mock that is running.
// A history that cannot be read stops nothing.
func (c *Coach) AllowHelp(ctx context.Context, slug string) error {
	if err := c.History.View(ctx, func(tx *history.Tx) error { return c.allowHelp(tx, slug) }); fault.IsInput(err) {
		return err
	}
	return nil
}

func (c *Coach) allowHelp(tx *history.Tx, slug string) error {
	mock, err := c.running(tx)
	if mock.Task(slug) != nil {
		return fault.Input("%s is part of a mock interview, so there is no help until that ends", slug).Hintf("`judge mock --finish` ends it now")
	}
	return err
}

// viewings returns those of the latest go at a problem.
func viewings(tx *history.Tx, slug string) ([]history.Viewing, error) {
	s, err := tx.LastSitting(slug)
	if s == nil {
		return nil, err
	}
	return tx.Viewings(slug, s.Started)
}

func hintsSeen(tx *history.Tx, slug string) (seen int, err error) {
	all, err := viewings(tx, slug)
	for _, v := range all {
		seen = max(seen, v.Hint)
	}
	return seen, err
}

func (c *Coach) addViewing(tx *history.Tx, slug string, hint int) error {
	s, err := tx.LastSitting(slug)
	if err != nil {
		return err
	} else if s == nil {
		s = &history.Sitting{Problem: slug, Kind: history.Practice, Started: c.now(), Touched: c.now(), Paused: true}
	}
	if err := tx.AddViewing(history.Viewing{Problem: slug, At: c.now(), Hint: hint}); err != nil || !s.Open() {
		return err
	}
	if !s.Paused { // help starts no clock, for whoever asks may not see it
		c.touch(s)
	}
	s.Hints, s.Editorial = max(s.Hints, hint), s.Editorial || hint == 0
	return tx.PutSitting(s)
}
