// Package desk is what one person can do with a solution: try it, submit it,
// and ask why it fails or for help. It holds the rules: what a mock forbids,
// what counts as help, what is recorded, and what a guest may see. The terminal,
// the page and the shared server only translate, so it knows of none of them.
//
// A request is an engine.Job, and every answer and event is a plain value.
package desk

import (
	"context"
	"errors"

	"chalkboard/judge/internal/analyse/growth"
	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/spec/problem"
)

// Desk serves one person. It keeps no state of its own, so it costs nothing to
// make, and goroutines may share one.
type Desk struct {
	engine *engine.Engine
	coach  *practice.Coach // nil for a guest
}

// ForLearner returns the desk of the workspace's owner. The engine may be nil
// where no code is run, as for a hint.
func ForLearner(e *engine.Engine, coach *practice.Coach) *Desk { return &Desk{e, coach} }

// ForGuest returns the desk of someone who is being assessed, which needs no
// history or workspace. A guest's code runs cold and shares no compiler, their
// own input gets no reference's answer, nothing is recorded, and help is refused.
// What Smallest and Growth find is for whoever assesses them.
func ForGuest(e *engine.Engine) *Desk { return &Desk{engine: e} }

// IsGuest reports whether the desk came from ForGuest.
func (d *Desk) IsGuest() bool { return d.coach == nil }

// Event is a step of work that is under way. It holds only what the person may see.
type Event struct {
	Progress  *Progress          `json:"progress,omitempty"`
	Case      *engine.CaseResult `json:"case,omitempty"`
	Measuring *growth.Progress   `json:"measuring,omitempty"`
}

// Progress counts the cases of a submission.
type Progress struct {
	Passed int `json:"passed"`
	Total  int `json:"total"`
}

// Listener takes events, never two at once. It may be nil.
type Listener func(Event)

func (l Listener) tell(event Event) {
	if l != nil {
		l(event)
	}
}

// Job returns the request for a text from an editor, named as the person's file is.
func (d *Desk) Job(p *problem.Problem, languageID string, source []byte) (engine.Job, error) {
	language, err := d.engine.Languages.Named(languageID)
	if err != nil {
		return engine.Job{}, err
	}
	path := practice.SolutionName(p.Slug, language)
	if !d.IsGuest() {
		path = d.coach.Library.Shown(path)
	}
	return engine.Job{Problem: p, Solution: problem.Solution{Path: path, Role: problem.Candidate, Source: source}}, nil
}

// admit stands before all that runs a person's code.
func (d *Desk) admit(job *engine.Job) error {
	if !d.IsGuest() {
		return nil
	}
	if d.engine.Builder.KeepsLoaded() {
		return errors.New("a guest's code cannot be built by a compiler that stays loaded")
	}
	job.Cold, job.Solution.Role = true, problem.Candidate
	return nil
}

// AllowHelp refuses, with a fault.Input, a guest, and a problem of a running mock.
func (d *Desk) AllowHelp(ctx context.Context, slug string) error {
	if d.IsGuest() {
		return fault.Input("a guest gets no help")
	}
	return d.coach.AllowHelp(ctx, slug)
}

// admitStudy stands before what looks past the samples.
func (d *Desk) admitStudy(ctx context.Context, job *engine.Job) error {
	if d.IsGuest() {
		return d.admit(job)
	}
	return d.AllowHelp(ctx, job.Problem.Slug)
}
