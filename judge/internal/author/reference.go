package author

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"chalkboard/judge/internal/casefile"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/value"
	"chalkboard/judge/internal/verdict"
	"chalkboard/judge/internal/workspace"
)

// unsound says that a reference does not compile, or gets an example wrong.
type unsound struct{ cause *fault.Error }

func (u unsound) Error() string { return u.cause.Error() }
func (u unsound) Unwrap() error { return u.cause }

// trusted builds the offered reference, or else the problem's own. A user's must pass the examples.
func trusted(ctx context.Context, e *engine.Engine, p *problem.Problem, offered *problem.Solution) (reference *engine.Runner, err error) {
	if offered != nil {
		solution := *offered
		solution.Offered = true
		reference, err = e.Prepare(ctx, p, solution, engine.Options{})
	} else {
		reference, err = e.Reference(ctx, p)
	}
	if offered == nil && !p.Pasted() {
		return reference, err
	}
	if rejected, ok := errors.AsType[*lang.CompileError](err); ok {
		return nil, unsound{fault.Input("the reference does not compile:\n%s", rejected.Output)}
	} else if err != nil {
		return nil, err
	}
	for _, c := range p.Samples() {
		switch result := reference.Check(ctx, c); {
		case result.Verdict == verdict.JE:
			err = errors.New(result.Reason)
		case result.Verdict == verdict.AC, result.Doubt != nil, result.Verdict == verdict.TLE: // a brute force may be slow
			continue
		default:
			err = unsound{fault.Input("the reference fails %s (%s): %s", c.Name, result.Verdict, strings.TrimSpace(result.Reason+"\n"+result.Stderr)).
				At(reference.Path(), 0).Hintf("its input is %s; nothing was changed", value.Brief(strings.TrimSpace(p.NamedInput(result.Input))))}
		}
		reference.Close()
		return nil, err
	}
	reference.Limits.CPU /= 2 // what it answers, it must also pass on a busier day
	return reference, nil
}

// referenceName is where a user's file is kept, below the problem's folder.
func referenceName(file string) string {
	return path.Join(string(problem.Reference), strings.TrimLeft(filepath.Base(file), "."))
}

func retireReferences(library problem.Library, p *problem.Problem) error {
	for _, old := range p.WithRole(problem.Reference) {
		name, _ := library.Name(old.Path)
		if err := retire(library, name); err != nil {
			return err
		}
	}
	return nil
}

// retire moves a file to a hidden folder beside it, so that nothing is lost.
func retire(library problem.Library, name string) error {
	folder, extension := library.Path(path.Join(path.Dir(name), ".earlier")), path.Ext(name)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for n := 1; ; n++ {
		kept := filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path.Base(name), extension), n, extension))
		if _, err := os.Lstat(kept); err != nil {
			return os.Rename(library.Path(name), kept)
		}
	}
}

// answerAgain revises the cases that the judge saved in a file: those that break
// a constraint go, and a new reference answers the rest. It adds the file's text
// to files if that changes it.
func (d *drawing) answerAgain(ctx context.Context, library problem.Library, file string, newReference bool, files map[string][]byte) error {
	p, name := d.problem, path.Join("cases", d.problem.Slug, file)
	data, err := library.Read(name, casefile.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	reader := library.CaseReader(ctx, p)
	reader.Check = nil
	cases, err := reader.Read(library.Shown(name), data)
	if err != nil {
		return err
	}
	var kept []*casefile.Case
	changed := false
	for _, c := range cases {
		if c.Generate != nil || problem.Answerer(c) == "" && !c.Unanswered {
			kept = append(kept, c)
			continue
		}
		input, err := c.Input.All()
		if err != nil {
			return err
		}
		if _, err = p.ReadInput(ctx, input); err != nil {
			err = errUnfit
		} else if newReference {
			how, _, _ := strings.Cut(c.Note, ";")
			c.Note, changed, err = problem.AnswerNote(how, d.reference.Path()), true, d.answer(ctx, c, 0)
		}
		if errors.Is(err, errUnfit) {
			changed = true
		} else if kept = append(kept, c); err != nil {
			return err
		}
	}
	if p.Cases = append(p.Cases, kept...); changed {
		files[file], err = reader.Marshal(kept)
	}
	return err
}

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
	c.Name, c.Generate, c.Note = "confirmed-"+casefile.Digest(c.Input.Text)[:8], nil, "Confirmed from "+name
	if c.AnsweredBy != "" {
		c.Note = problem.AnswerNote(c.Note, c.AnsweredBy)
	}
	if len(c.Input.Text) > problem.LiteralSize {
		file := library.Path(path.Join("cases", slug, "data", c.Name+".in"))
		if err := workspace.WriteFile(file, []byte(c.Input.Text)); err != nil {
			return "", err
		}
		c.Input = casefile.Data{Path: file}
	}
	return c.Name, library.CaseReader(ctx, p).Append(problem.ConfirmedFile, &c)
}
