// Package practice holds the rules of practising: what counts as an attempt,
// the clock, hints, reviews and mock interviews. The terminal and the web page
// share it, so it knows of neither, and it runs no solution.
package practice

import (
	"context"
	"time"

	"chalkboard/judge/internal/library/catalog"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// Coach follows one learner in one workspace. Goroutines may share one. An
// error from it never touches a verdict: show it, and go on judging.
type Coach struct {
	Catalog   *catalog.Catalog
	Library   problem.Library
	Languages *lang.Registry
	History   *history.Store
	Now       func() time.Time
}

// New returns a coach with the user's own history. It opens nothing yet.
func New(problems *catalog.Catalog) *Coach {
	return &Coach{problems, problems.Library, problems.Languages, &history.Store{Path: history.DefaultPath()}, time.Now}
}

// Close releases the history.
func (c *Coach) Close() { c.History.Close() }

// now has the history's precision, so that a time read back is the time written.
func (c *Coach) now() time.Time { return c.Now().UTC().Truncate(time.Millisecond) }

// view reads one value, which is zero where there is no history yet.
func view[T any](ctx context.Context, c *Coach, read func(*history.Tx) (T, error)) (value T, err error) {
	err = c.History.View(ctx, func(tx *history.Tx) (err error) {
		value, err = read(tx)
		return err
	})
	return value, err
}

// update makes a change that yields one value, which is zero if it failed.
func update[T any](ctx context.Context, c *Coach, change func(*history.Tx) (T, error)) (T, error) {
	var value, zero T
	err := c.History.Update(ctx, func(tx *history.Tx) (err error) {
		value, err = change(tx)
		return err
	})
	if err != nil {
		return zero, err
	}
	return value, nil
}

// The names of what is remembered.
const (
	languageSetting = "language"
	problemSetting  = "problem"
	debriefSetting  = "debrief"
	lengthSetting   = "mock length" // the start and the whole length, in ms, of the last mock to stop early
)

// Language returns the language last started in, or nil.
func (c *Coach) Language(ctx context.Context) (*lang.Language, error) {
	id, err := view(ctx, c, func(tx *history.Tx) (string, error) { return tx.Setting(languageSetting) })
	language, _ := c.Languages.Named(id) // another workspace's language is none here
	return language, err
}

// RememberLanguage sets what Language returns.
func (c *Coach) RememberLanguage(ctx context.Context, language *lang.Language) error {
	return c.History.Update(ctx, func(tx *history.Tx) error { return tx.Remember(languageSetting, language.ID) })
}

// Current returns the problem last worked on, or "".
func (c *Coach) Current(ctx context.Context) (string, error) {
	slug, err := view(ctx, c, func(tx *history.Tx) (string, error) { return tx.Setting(problemSetting) })
	if !c.Library.Has(slug) {
		slug = ""
	}
	return slug, err
}
