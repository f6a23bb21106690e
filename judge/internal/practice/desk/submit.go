package desk

import (
	"context"
	"errors"
	"time"

	"chalkboard/judge/internal/analyse/stress"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/spec/problem"
)

// Submission is a verdict, and what became of it.
type Submission struct {
	Result      *engine.Result     `json:"result"`                 // as the person may see it
	SamplesOnly bool               `json:"samples_only,omitempty"` // a mock has had no debrief yet
	Recorded    *practice.Recorded `json:"recorded,omitempty"`
	Notes       string             `json:"notes,omitempty"` // the learner's own, if this ended a review

	// Whole has the hidden cases too. For a guest, it is for the assessor alone.
	Whole      *engine.Result `json:"-"`
	Unrecorded error          `json:"-"` // the history failed; the verdict stands
}

// Submit judges all the cases that the person may be judged on now, and records
// the attempt. It tells the Progress, and a learner each Case. The errors are
// those of Engine.Judge.
func (d *Desk) Submit(ctx context.Context, job engine.Job, listener Listener) (*Submission, error) {
	if err := d.admit(&job); err != nil {
		return nil, err
	}
	s := &Submission{SamplesOnly: d.Restrict(ctx, &job)}
	var passed int
	result, err := d.engine.Judge(ctx, job, func(event engine.Event) {
		switch {
		case event.Result != nil || event.Skip != nil:
			return
		case event.Case == nil: // the cases start, or start again
			passed = 0
		case event.Case.Verdict == verdict.AC:
			passed++
		}
		told := Event{Progress: &Progress{passed, event.Total}}
		if !d.IsGuest() {
			told.Case = event.Case
		}
		listener.tell(told)
	})
	if err != nil {
		return nil, err
	}
	if s.Result, s.Whole = result, result; d.IsGuest() {
		s.Result = GuestView(result)
	}
	s.Recorded, s.Unrecorded = d.Record(ctx, job, result)
	s.Notes = d.NotesAfter(s.Recorded)
	if !d.IsGuest() && result.InputInDoubt() != nil { // the learner is about to be asked whether it is valid
		result.Smallest = stress.Shrink(ctx, d.engine, job, result, time.Second)
	}
	return s, nil
}

// GuestView returns what a guest may see of a result. It copies what is allowed,
// so that a new field stays hidden. A time or a size could carry a hidden input out.
func GuestView(r *engine.Result) *engine.Result {
	view := &engine.Result{
		Problem: r.Problem, Title: r.Title, Solution: r.Solution, Role: r.Role, Language: r.Language, As: r.As,
		Verdict: r.Verdict, Passed: r.Passed, Total: r.Total, Tested: r.Tested, Start: r.Start,
		TimeLimit: r.TimeLimit, TimeFactor: r.TimeFactor, MemoryLimitKiB: r.MemoryLimitKiB, Cases: []engine.CaseResult{},
	}
	if r.Score != nil { // a group's name may describe its cases
		view.Score = &verdict.Score{Group: r.Score.Group, Points: r.Score.Points, Max: r.Score.Max, Accepted: r.Score.Accepted, Passed: r.Passed, Total: r.Total}
	}
	switch r.Verdict {
	case verdict.CE:
		view.Message = r.Message
	case verdict.JE:
		view.Message = "the judge failed, which is no fault of this solution"
	default:
	}
	return view
}

// Restrict and Record are the two halves of Submit, for a caller that judges
// many jobs at once. Restrict reports whether it limited the job to the samples.
func (d *Desk) Restrict(ctx context.Context, job *engine.Job) bool {
	return !d.IsGuest() && d.coach.Restrict(ctx, job)
}

// Record keeps a verdict that was reached, even if ctx has ended since.
func (d *Desk) Record(ctx context.Context, job engine.Job, result *engine.Result) (*practice.Recorded, error) {
	if d.IsGuest() {
		return nil, nil
	}
	return d.coach.Record(context.WithoutCancel(ctx), job, result)
}

// TimeReference judges the reference that best compares with an accepted
// result, unless nothing has changed since it last did. It returns nil where there is none to show.
func (d *Desk) TimeReference(ctx context.Context, p *problem.Problem, own *engine.Result) (*engine.Result, error) {
	if refused := d.AllowHelp(ctx, own.Problem) != nil; refused || own.Verdict != verdict.AC {
		return nil, nil
	}
	language, _ := d.engine.Languages.Named(own.Language) // without one, the quickest is timed
	for _, reference := range engine.References(d.coach.Languages, p, engine.Preference{Language: language}) {
		job := engine.Job{Problem: p, Solution: reference, Options: engine.Options{Cold: own.Start == engine.Cold, Remember: true}}
		result, err := d.engine.Judge(ctx, job, nil)
		if _, skipped := errors.AsType[*engine.Skip](err); skipped {
			continue
		} else if err != nil || result.Verdict != verdict.AC {
			return nil, err
		}
		result.Cases = []engine.CaseResult{}
		return result, nil
	}
	return nil, nil
}
