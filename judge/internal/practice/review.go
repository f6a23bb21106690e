package practice

import (
	"context"
	"slices"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// Review begins a solved problem again from a blank starter, and returns where
// the old solution was kept, if there was one. A review that is under way keeps
// its file as it is. Start it next.
func (c *Coach) Review(ctx context.Context, p *problem.Problem, language *lang.Language) (kept string, err error) {
	return update(ctx, c, func(tx *history.Tx) (string, error) {
		sittings, err := tx.SittingsAt(p.Slug)
		switch {
		case err != nil || len(sittings) > 0 && sittings[len(sittings)-1].Reviewing():
			return "", err
		case !slices.ContainsFunc(sittings, isSolved):
			return "", fault.Input("%s is not solved yet, so there is nothing to review", p.Slug).Hintf("`judge start %s` works on it", p.Slug)
		}
		if err := c.noteOldAnswers(tx, p, SolutionName(p.Slug, language)); err != nil {
			return "", err
		}
		return c.beginBlank(tx, p, language, history.Review)
	})
}

// beginBlank opens a sitting, paused, on a blank file.
func (c *Coach) beginBlank(tx *history.Tx, p *problem.Problem, language *lang.Language, kind history.Kind) (kept string, err error) {
	starter, err := Starter(p, language)
	if err != nil {
		return "", err
	}
	s := &history.Sitting{Problem: p.Slug, Kind: kind, File: SolutionName(p.Slug, language), Started: c.now(), Touched: c.now(), Timed: true, Paused: true}
	if err := tx.PutSitting(s); err != nil {
		return "", err
	}
	return c.Replace(p, s.File, []byte(starter))
}

// Reviewing reports whether a review of a problem is under way.
func (c *Coach) Reviewing(ctx context.Context, slug string) bool {
	last, _ := c.Sitting(ctx, slug) // with no history there is no review
	return last.Reviewing()
}

// HasSolved reports whether a problem has a solve that stands.
func (c *Coach) HasSolved(ctx context.Context, slug string) bool {
	// With no history nothing is solved.
	sittings, _ := view(ctx, c, func(tx *history.Tx) ([]history.Sitting, error) { return tx.SittingsAt(slug) })
	return slices.ContainsFunc(sittings, isSolved)
}

func isSolved(s history.Sitting) bool { return !s.Open() }
