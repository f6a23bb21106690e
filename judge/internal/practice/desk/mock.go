package desk

import (
	"context"
	"encoding/json"
	"time"

	"chalkboard/judge/internal/analyse/growth"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/debrief"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/run/lang"
)

// BeginMock draws problems from those given, and starts the interview's clock.
// With a count of 0 it takes as many as fit the time.
func (d *Desk) BeginMock(ctx context.Context, from []practice.Standing, length time.Duration, count int, language *lang.Language) (*history.Mock, error) {
	problems, err := d.coach.Draw(from, length, count, language)
	if err == nil {
		err = d.coach.RememberLanguage(ctx, language)
	}
	if err != nil {
		return nil, err
	}
	return d.coach.BeginMock(ctx, problems, length, language)
}

// Mock returns the interview that has had no debrief yet, or nil, and the time
// that it has left, which may be none.
func (d *Desk) Mock(ctx context.Context) (mock *history.Mock, left time.Duration, err error) {
	if d.IsGuest() {
		return nil, 0, nil
	}
	if mock, err = d.coach.OpenMock(ctx); mock != nil {
		left = max(mock.Deadline.Sub(d.coach.Now()), 0)
	}
	return mock, left, err
}

// draft keeps for a mock's debrief a text that is run, for it may not be saved yet.
func (d *Desk) draft(ctx context.Context, job engine.Job) {
	if d.Restrict(ctx, &job) {
		file, _ := d.coach.Library.Name(job.Solution.Path)
		_ = d.coach.Draft(ctx, job.Problem.Slug, file, job.Solution.Source) // the debrief also reads the file
	}
}

// Debrief stops the mock, and judges in full what was written in time. It tells
// the Progress and what it is Measuring. The mock ends only once show has
// succeeded, so a debrief that is interrupted can be had again.
func (d *Desk) Debrief(ctx context.Context, listener Listener, show func(*debrief.Report) error) error {
	mock, answers, err := d.coach.StopMock(ctx)
	if err != nil {
		return err
	}
	allowed, err := d.coach.Allowed(ctx, mock)
	if err != nil {
		return err
	}
	var passed int
	report, err := debrief.Marker{
		Engine: d.engine, Catalog: d.coach.Catalog,
		Judging: func(event engine.Event) {
			if event.Case == nil {
				passed = 0
			} else if event.Case.Verdict == verdict.AC {
				passed++
				listener.tell(Event{Progress: &Progress{passed, event.Total}})
			}
		},
		Measuring: func(p growth.Progress) { listener.tell(Event{Measuring: &p}) },
	}.Mark(ctx, answers, mock.Deadline.Sub(mock.Started), allowed)
	if err != nil {
		return err
	}
	kept, err := json.Marshal(brief(*report))
	if err == nil {
		err = show(report)
	}
	if err != nil {
		return err
	}
	return d.coach.EndMock(context.WithoutCancel(ctx), mock, answers, string(kept))
}

// brief leaves out of a report the cases that passed.
func brief(report debrief.Report) debrief.Report {
	answers := report.Answers
	report.Answers = nil
	for _, answer := range answers {
		if whole := answer.Result; whole != nil {
			answer.Result = new(*whole)
			answer.Result.Cases = []engine.CaseResult{}
			if failed := whole.FirstFailure(); failed != nil {
				answer.Result.Cases = append(answer.Result.Cases, *failed)
			}
		}
		report.Answers = append(report.Answers, answer)
	}
	return report
}

// LastDebrief returns that of the latest mock, wherever it ended, or nil.
func (d *Desk) LastDebrief(ctx context.Context) (report *debrief.Report, err error) {
	kept, err := d.coach.LastDebrief(ctx)
	if kept != "" {
		err = json.Unmarshal([]byte(kept), &report)
	}
	return report, err
}
