package practice

import (
	"context"
	"errors"
	"io/fs"

	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// Beginning is a problem that has been set up.
type Beginning struct {
	File       string // a name in the workspace
	Blank      bool   // it has just been given the starter
	Kept       string // where its earlier text went
	Due        bool   // it is solved, and waits for a review
	Sitting    *Sitting
	Unrecorded error // the history failed, so there is no sitting
}

// Begin writes the starter, unless there is work already, and starts the clock.
// A review begins from the starter in any case, in each language that it turns to.
func (l *Learner) Begin(ctx context.Context, p *problem.Problem, language *lang.Language, review bool) (b Beginning, err error) {
	if review {
		if b.Kept, err = l.beginReview(ctx, p, language); err != nil {
			return b, err
		}
	}
	if name := SolutionName(p.Slug, language); l.holdsOldAnswer(ctx, p.Slug, name) {
		if b.Kept, err = l.blank(p, language); err == nil {
			err = l.startedAfresh(ctx, p.Slug, name)
		}
		if err != nil {
			return b, err
		}
	}
	if b.File, b.Blank, err = l.WriteStarter(p, language); err != nil {
		return b, err
	}
	b.Blank = b.Blank || b.Kept != ""
	b.Sitting, b.Unrecorded = l.start(ctx, p.Slug, b.Blank) // work that exists already may not have been timed
	if b.Unrecorded == nil {
		b.Due, b.Unrecorded = l.due(ctx, p.Slug)
	}
	return b, nil
}

// WriteStarter creates the learner's file, unless something is already there.
func (l *Learner) WriteStarter(p *problem.Problem, language *lang.Language) (name string, created bool, err error) {
	name = SolutionName(p.Slug, language)
	source, err := Starter(p, language)
	if err != nil {
		return name, false, err
	}
	if err = workspace.Create(l.Library.Path(name), []byte(source)); errors.Is(err, fs.ErrExist) {
		return name, false, nil
	}
	return name, err == nil, err
}
