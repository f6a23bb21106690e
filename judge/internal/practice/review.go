package practice

import (
	"context"

	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/problem"
)

// Review begins a solved problem again from a blank starter, and returns where
// the old solution was kept, if there was one. A review that is under way keeps
// its file as it is. Start it next.
func (c *Coach) Review(ctx context.Context, p *problem.Problem, language *lang.Language) (kept string, err error) {
	return update(ctx, c, func(tx *history.Tx) (string, error) {
		last, err := tx.LastSitting(p.Slug)
		switch {
		case err != nil || last.Open() && last.Kind == history.Review:
			return "", err
		case last == nil || last.Open():
			return "", fault.Input("%s is not solved yet, so there is nothing to review", p.Slug).Hintf("`judge start %s` works on it", p.Slug)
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
	return last.Open() && last.Kind == history.Review
}
