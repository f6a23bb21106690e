package author

import (
	"context"
	"path"
	"slices"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// Confirm vouches for the input of a made-up case, so that failing it is a
// rejection. It returns the name of the copy that says so.
func Confirm(ctx context.Context, library problem.Library, slug, name string) (string, error) {
	p, err := library.Load(ctx, slug)
	if err != nil {
		return "", err
	}
	at := slices.IndexFunc(p.Cases, func(c *casefile.Case) bool { return c.Name == name })
	if at < 0 {
		return "", fault.Input("%s has no case %q", slug, name)
	} else if !p.MayBeInvalid(p.Cases[at]) {
		return "", fault.Input("the input of %q is not in doubt", name)
	}
	c := *p.Cases[at]
	if c.Input, err = p.Input(ctx, &c); err != nil {
		return "", err
	}
	c.Generate, c.Note = nil, "Confirmed from "+name
	return keepConfirmed(ctx, library, p, &c)
}

// ConfirmInput is Confirm for an input that is no case, such as a shrunk one. The reference answers it.
func ConfirmInput(ctx context.Context, e *engine.Engine, library problem.Library, slug, typed string) (string, error) {
	p, err := library.Load(ctx, slug)
	if err != nil {
		return "", err
	}
	c := &casefile.Case{Note: "Confirmed as typed"}
	if c.Input.Text, err = p.TypedInput(ctx, typed); err != nil {
		return "", err
	}
	reference, err := e.Reference(ctx, p)
	if err != nil {
		return "", err
	}
	defer reference.Close()
	if c.Output.Text, err = reference.Answer(ctx, c.Input.Text); err != nil {
		return "", err
	}
	c.AnsweredBy = reference.Path()
	return keepConfirmed(ctx, library, p, c)
}

func keepConfirmed(ctx context.Context, library problem.Library, p *problem.Problem, c *casefile.Case) (string, error) {
	c.Name = "confirmed-" + casefile.Digest(c.Input.Text)[:8]
	if slices.ContainsFunc(p.Cases, func(old *casefile.Case) bool { return old.Name == c.Name }) {
		return c.Name, nil
	}
	if c.AnsweredBy != "" {
		c.Note = problem.AnswerNote(c.Note, c.AnsweredBy)
	}
	if len(c.Input.Text) > problem.LiteralSize {
		file := library.Path(path.Join("cases", p.Slug, "data", c.Name+".in"))
		if err := workspace.WriteFile(file, []byte(c.Input.Text)); err != nil {
			return "", err
		}
		c.Input = casefile.Data{Path: file}
	}
	return c.Name, library.CaseReader(ctx, p).Append(problem.ConfirmedFile, c)
}
