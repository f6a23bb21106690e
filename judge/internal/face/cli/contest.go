package cli

import (
	"context"
	"slices"
	"strings"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/spec/problem"
)

// filedJob finds a file or a folder among a package's own solutions, which may be
// in a zip, or in a language that its name does not tell.
func (a *app) filedJob(ctx context.Context, arg, ref string) (engine.Job, bool) {
	if ref == "" || !a.catalog.IsPath(ref) {
		return engine.Job{}, false
	}
	p, err := a.catalog.Load(ctx, ref)
	if err != nil {
		return engine.Job{}, false // judging says what is wrong
	}
	i := slices.IndexFunc(p.Solutions, func(s problem.Solution) bool {
		return slices.Contains([]string{a.library.Abs(s.Path), a.library.Abs(strings.TrimSuffix(s.Path, s.Entry))}, a.library.Abs(arg))
	})
	if i < 0 {
		return engine.Job{}, false
	}
	job := engine.Job{Problem: p, Solution: p.Solutions[i]}
	job.Solution.Role = problem.Candidate
	return job, true
}
