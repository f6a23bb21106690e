package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/problem"
)

// Reference builds the quickest of a problem's references that this machine
// can run, or says what to install.
func (e *Engine) Reference(ctx context.Context, p *problem.Problem) (*Runner, error) {
	references := p.WithRole(problem.Reference)
	if len(references) == 0 {
		return nil, fault.Cannot("%s has no reference solution", p.Slug).Hintf("put one in problems/%s/reference/", p.Slug)
	}
	factor := func(s problem.Solution) float64 {
		if language, ok := e.Languages.ForFile(s.Path); ok {
			return language.TimeFactor
		}
		return 0
	}
	// Only a reference that is not of the best class declares one.
	slices.SortStableFunc(references, func(a, b problem.Solution) int {
		return cmp.Or(cmp.Compare(min(len(a.Claim.Growth), 1), min(len(b.Claim.Growth), 1)), cmp.Compare(factor(a), factor(b)))
	})
	var missing []string
	for _, s := range references {
		runner, err := e.Prepare(ctx, p, s, Options{})
		skip, skipped := errors.AsType[*Skip](err)
		if !skipped {
			return runner, err
		}
		if !slices.Contains(missing, skip.Reason) {
			missing = append(missing, skip.Reason)
		}
	}
	return nil, fault.Cannot("no reference of %s is in an installed language", p.Slug).Hintf("any one of these will do: %s", strings.Join(missing, "; "))
}
