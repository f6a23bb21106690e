package stress

import (
	"context"
	"path"
	"path/filepath"

	"chalkboard/judge/internal/casefile"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/verdict"
)

// Save adds the failing input of a report to the problem's cases, unless it is
// there already, and notes in the report where it is.
func Save(ctx context.Context, e *engine.Engine, library problem.Library, r *Report) error {
	const most = 1 << 20
	c := r.whole
	switch {
	case c == nil || !library.Has(r.Problem):
		return nil
	case len(c.Input.Text)+len(c.Output.Text) > most:
		r.NotSaved = "it is larger than 1 MiB"
		return nil
	}
	p, err := e.Load(ctx, r.Problem)
	if err != nil {
		return err
	}
	// A wrong answer from the user's own brute force must not become a case.
	if reference, err := e.Reference(ctx, p); err == nil {
		defer reference.Close()
		if reference.Path() != r.Against && reference.Check(ctx, c).Verdict == verdict.WA {
			r.NotSaved = "the problem's reference disagrees with " + r.Against + " here"
			return nil
		}
	}
	digest := casefile.Digest(c.Input.Text)
	for _, known := range p.Cases {
		if known.Generate != nil && known.Generate.Digest == digest || known.Generate == nil && known.Input == c.Input {
			r.Saved, r.CaseName = known.File, known.Name
			return nil
		}
	}
	c.Name, c.Note = "stress-"+digest[:8], "Failed "+filepath.Base(r.Solution)+"; answered by "+filepath.Base(r.Against)+"."
	file := library.Shown(path.Join("cases", p.Slug, casefile.StressFile))
	if err := library.CaseReader(ctx, p).Append(casefile.StressFile, c); err != nil {
		return err
	}
	r.Saved, r.CaseName = file, c.Name
	return nil
}
