package desk

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"chalkboard/judge/internal/analyse/trace"
	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// Hints is how far a learner is with a problem's hints.
type Hints struct {
	Shown []string `json:"shown"`
	New   bool     `json:"new"` // the last was not seen before
	Total int      `json:"total"`
}

// Hint spends one more hint, if one is left.
func (d *Desk) Hint(ctx context.Context, p *problem.Problem) (*Hints, error) {
	if err := d.AllowHelp(ctx, p.Slug); err != nil {
		return nil, err
	}
	seen, err := d.coach.Hints(ctx, p)
	if err != nil {
		return nil, err
	}
	shown, err := d.coach.NextHint(ctx, p)
	return &Hints{shown, len(shown) > len(seen), len(p.Hints)}, err
}

// Explanation is a problem's editorial, and a reference to read with it.
type Explanation struct {
	Editorial  string            `json:"editorial"`
	Reference  *problem.Solution `json:"reference,omitempty"`
	Unrecorded error             `json:"-"` // the history failed
}

// Explain counts as help. It gives a reference in the language preferred, if
// there is one; nil prefers the language that the learner is writing in.
func (d *Desk) Explain(ctx context.Context, p *problem.Problem, preferred *lang.Language) (*Explanation, error) {
	if err := d.AllowHelp(ctx, p.Slug); err != nil {
		return nil, err
	}
	if preferred == nil {
		preferred = d.Language(ctx, p.Slug, false)
	}
	x := &Explanation{Editorial: p.Editorial}
	withheld := d.conceal(ctx, p)
	if references := engine.References(d.coach.Languages, p, engine.Preference{Language: preferred, ToRead: true}); len(references) > 0 && withheld == nil {
		x.Reference = &references[0]
	}
	if strings.TrimSpace(x.Editorial) == "" && x.Reference == nil {
		if withheld != nil {
			return nil, withheld
		}
		return nil, fault.Cannot("%s has no editorial and no reference", p.Slug).Hintf("they go in problems/%s/, as editorial.md and in reference/", p.Slug)
	}
	if x.Unrecorded = d.coach.Explain(ctx, p.Slug); fault.IsInput(x.Unrecorded) {
		return nil, x.Unrecorded
	}
	return x, nil
}

// conceal refuses the reference of a pasted problem until the learner has solved it.
func (d *Desk) conceal(ctx context.Context, p *problem.Problem) error {
	if p.Pasted() && len(p.WithRole(problem.Reference)) > 0 && !d.coach.HasSolved(ctx, p.Slug) {
		return fault.Input("the reference of %s stays hidden until you solve it", p.Slug)
	}
	return d.withhold(ctx, p)
}

// withhold refuses the reference of a pasted problem under review, even if the learner names its file.
func (d *Desk) withhold(ctx context.Context, p *problem.Problem) error {
	if p.Pasted() && len(p.WithRole(problem.Reference)) > 0 && d.coach.Reviewing(ctx, p.Slug) {
		return fault.Input("the reference of %s may be your own earlier solution, so it is not shown during a review", p.Slug)
	}
	return nil
}

// Attempt returns a past attempt and its source, which a mock withholds. So does a review, of those before it.
func (d *Desk) Attempt(ctx context.Context, id int64) (*history.Attempt, []byte, error) {
	if d.IsGuest() {
		return nil, nil, d.AllowHelp(ctx, "")
	}
	attempt, source, err := d.coach.Attempt(ctx, id)
	if err == nil {
		err = cmp.Or(d.AllowHelp(ctx, attempt.Problem), d.coach.AllowAttempt(ctx, attempt))
	}
	if err != nil {
		return nil, nil, err
	}
	return attempt, source, nil
}

// Game returns the positions of a problem's game. They give its answer away.
func (d *Desk) Game(ctx context.Context, p *problem.Problem) ([]problem.Position, error) {
	if err := d.AllowHelp(ctx, p.Slug); err != nil {
		return nil, err
	}
	return p.Game(ctx)
}

// TraceRequest asks for the steps of one run.
type TraceRequest struct {
	Job       engine.Job
	Reference string // one of Traceable, in place of the job's solution
	Input     string // the first sample unless given
	Steps     int
}

// Trace follows a recursion. To trace a solution that came with the problem
// counts as reading the editorial. The error may be a *lang.CompileError.
func (d *Desk) Trace(ctx context.Context, r TraceRequest) (*trace.Trace, error) {
	if refused := d.AllowHelp(ctx, r.Job.Problem.Slug); refused != nil && (d.IsGuest() || r.Reference != "" || givesAway(r.Job)) {
		return nil, refused
	}
	p := r.Job.Problem
	if r.Reference != "" {
		if err := d.conceal(ctx, p); err != nil {
			return nil, err
		}
		references := d.Traceable(p)
		i := slices.IndexFunc(references, func(s problem.Solution) bool { return path.Base(s.Path) == r.Reference })
		if i < 0 {
			return nil, fault.Input("%s has no memoised reference %q", p.Slug, r.Reference)
		}
		r.Job.Solution = references[i]
	}
	if givesAway(r.Job) {
		if err := d.withhold(ctx, p); err != nil {
			return nil, err
		}
	}
	t, err := trace.Run(ctx, d.engine, p, r.Job.Solution, r.Input, r.Steps)
	if err == nil && givesAway(r.Job) {
		if err := d.countReading(ctx, p); err != nil {
			return nil, err
		}
	}
	return t, err
}

// countReading records a look at one of a problem's own solutions.
func (d *Desk) countReading(ctx context.Context, p *problem.Problem) error {
	if err := d.withhold(ctx, p); err != nil {
		return err
	}
	// A history that cannot be written stops nothing, but a mock that has just begun does.
	if err := d.coach.Explain(ctx, p.Slug); fault.IsInput(err) {
		return err
	}
	return nil
}

// Traceable lists the references that are worth stepping through.
func (d *Desk) Traceable(p *problem.Problem) []problem.Solution {
	return slices.DeleteFunc(p.WithRole(problem.Reference), func(s problem.Solution) bool {
		language, known := d.engine.Languages.ForFile(s.Path)
		return d.IsGuest() || !known || !trace.Supports(language) || !strings.HasPrefix(path.Base(s.Path), "memo")
	})
}
