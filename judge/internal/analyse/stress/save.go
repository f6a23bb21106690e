package stress

import (
	"context"
	"path"
	"path/filepath"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// Save adds the failing input of a report to the problem's cases, unless it is
// there already, and notes in the report where it is.
func Save(ctx context.Context, e *engine.Engine, library problem.Library, p *problem.Problem, r *Report) error {
	const most = 1 << 20
	c := r.whole
	switch {
	case c == nil || !library.Has(r.Problem):
		return nil
	case len(c.Input.Text)+len(c.Output.Text) > most:
		r.NotSaved = "it is larger than 1 MiB"
		return nil
	}
	// A wrong answer from the user's own brute force must not become a case.
	if reference, err := e.Reference(ctx, p); err == nil {
		defer reference.Close()
		if reference.Path() != r.Against && disagrees(reference.Check(ctx, c)) {
			r.NotSaved = "the problem's reference disagrees with " + r.Against + " here"
			return nil
		}
	}
	digest := casefile.Digest(c.Input.Text)
	for _, known := range p.Cases {
		same := known.Generate != nil && known.Generate.Digest == digest || known.Generate == nil && known.Input == c.Input
		if same && !known.Unanswered && !p.MayBeInvalid(known) {
			r.Saved, r.CaseName = known.File, known.Name
			return nil
		}
	}
	name, stem := casefile.StressFile, "stress-"
	if len(p.Unread) > 0 { // it is no doubt, so the user vouched for it
		name, stem = problem.ConfirmedFile, "confirmed-"
	}
	c.Name, c.Note = stem+digest[:8], problem.AnswerNote("Failed "+filepath.Base(r.Solution), r.Against)
	file := library.Shown(path.Join("cases", p.Slug, name))
	if err := library.CaseReader(ctx, p).Append(name, c); err != nil {
		return err
	}
	r.Saved, r.CaseName = file, c.Name
	return nil
}

func disagrees(result engine.CaseResult) bool {
	return result.Verdict == verdict.WA && result.Doubt == nil
}
