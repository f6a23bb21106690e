package practice

import (
	"context"

	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/spec/problem"
)

// Origin says what the history knows of where a solution's text came from.
func (c *Coach) Origin(ctx context.Context, slug string, source []byte) problem.Origin {
	first, err := view(ctx, c, func(tx *history.Tx) (*history.Attempt, error) { return tx.FirstWith(slug, source) })
	switch {
	case err != nil, first == nil:
		return problem.UnknownOrigin
	case first.Total == 0: // only an import records an attempt that had no cases
		return problem.Imported
	}
	return problem.Written
}
