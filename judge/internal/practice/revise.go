package practice

import (
	"context"

	"chalkboard/judge/internal/library/author"
	"chalkboard/judge/internal/spec/problem"
)

// revising calls change, which writes a problem's cases. A mock refuses that: it would
// show hidden cases, and let the learner choose what the debrief judges.
func revising[T any](ctx context.Context, l *Learner, slug string, change func() (T, error)) (none T, _ error) {
	if err := l.allowHelp(ctx, slug); err != nil {
		return none, err
	}
	l.writingCases.Lock()
	defer l.writingCases.Unlock()
	defer l.Catalog.Forget()
	return change()
}

// Revise writes a problem's generated cases again.
func (l *Learner) Revise(ctx context.Context, slug string, r author.Revision) (*author.Coverage, error) {
	return revising(ctx, l, slug, func() (*author.Coverage, error) { return author.Revise(ctx, l.Engine, l.Library, slug, r) })
}

// Confirm vouches for the input of a doubted case, and returns the name that it is kept under.
func (l *Learner) Confirm(ctx context.Context, slug, caseName string) (string, error) {
	return revising(ctx, l, slug, func() (string, error) { return author.Confirm(ctx, l.Library, slug, caseName) })
}

// ConfirmInput is Confirm for an input that is no case yet.
func (l *Learner) ConfirmInput(ctx context.Context, slug, input string) (string, error) {
	return revising(ctx, l, slug, func() (string, error) { return author.ConfirmInput(ctx, l.Engine, l.Library, slug, input) })
}

// Recognise works out the language of a solution that was pasted as a problem's reference.
func (l *Learner) Recognise(ctx context.Context, slug, source string) (*problem.Solution, error) {
	if len(source) > problem.MaxSource {
		return nil, ErrTooLarge
	} else if err := l.allowHelp(ctx, slug); err != nil {
		return nil, err
	}
	p, err := l.Catalog.Load(ctx, slug)
	if err != nil {
		return nil, err
	}
	return author.Recognise(ctx, l.Engine, p, []byte(source), l.Language(ctx, slug, false))
}
