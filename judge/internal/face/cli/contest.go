package cli

import (
	"context"
	"os"
	"slices"
	"strings"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/library/icpc"
	"chalkboard/judge/internal/spec/problem"
)

// isPath tells the path of a package or a folder from a slug. A slug wins, unless
// it is only a package that sits in problems/.
func (a *app) isPath(ref string) bool {
	_, missing := os.Stat(ref)
	return !a.library.Has(ref) && (missing == nil || strings.ContainsAny(ref, "./"))
}

// read loads the problem that a slug or a path names.
func (a *app) read(ctx context.Context, ref string) (p *problem.Problem, err error) {
	name, _ := a.library.Name(ref)
	switch slug, own := strings.CutPrefix(name, "problems/"); {
	case !a.isPath(ref) && a.library.Has(ref) && icpc.Is(a.library.Path("problems/"+ref)) && a.library.Admit("problems/"+ref+"/data"):
		p, err = a.packages.Load(a.library.Shown("problems/" + ref))
	case !a.isPath(ref):
		p, err = a.library.Load(ctx, ref)
	case own && a.library.Has(slug) && !icpc.Is(ref):
		p, err = a.library.Load(ctx, slug)
	default:
		p, err = a.packages.Load(ref)
	}
	if err == nil && a.checker != "" {
		err = a.packages.AddChecker(p, a.checker)
	}
	return p, err
}

// filedJob finds a file or a folder among a package's own solutions, which may be
// in a zip, or in a language that its name does not tell.
func (a *app) filedJob(ctx context.Context, arg, ref string) (engine.Job, bool) {
	if ref == "" || !a.isPath(ref) {
		return engine.Job{}, false
	}
	p, err := a.load(ctx, ref)
	if err != nil {
		return engine.Job{}, false // judging says what is wrong
	}
	i := slices.IndexFunc(p.Solutions, func(s problem.Solution) bool {
		return slices.Contains([]string{a.library.Abs(s.Path), a.library.Abs(strings.TrimSuffix(s.Path, s.Entry))}, a.library.Abs(arg))
	})
	if i < 0 {
		return engine.Job{}, false
	}
	job := engine.Job{Problem: ref, Solution: p.Solutions[i]}
	job.Solution.Role = problem.Candidate
	return job, true
}
