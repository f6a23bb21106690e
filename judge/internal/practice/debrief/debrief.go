// Package debrief marks the answers of a mock interview: each one's verdict, a
// small input that fails, and its growth. It stores nothing and prints nothing.
package debrief

import (
	"context"
	"errors"
	"time"

	"chalkboard/judge/internal/analyse/growth"
	"chalkboard/judge/internal/analyse/stress"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/library/catalog"
	"chalkboard/judge/internal/practice"
)

// Report is how a mock interview went.
type Report struct {
	Version        int      `json:"version"`
	UsedSeconds    int      `json:"used_seconds"`
	AllowedSeconds int      `json:"allowed_seconds"`
	Answers        []Marked `json:"answers"`
}

// Marked is how one of its problems went.
type Marked struct {
	Problem string         `json:"problem"`
	Title   string         `json:"title,omitempty"`
	Seconds int            `json:"seconds"`
	Minutes int            `json:"minutes"`        // the usual time
	Late    bool           `json:"late,omitempty"` // the file was changed after the deadline
	Result  *engine.Result `json:"result,omitempty"`
	Growth  *growth.Report `json:"growth,omitempty"`
	Note    string         `json:"note,omitempty"` // why something is missing
}

// Marker judges and measures, and tells its caller how far it is.
type Marker struct {
	Engine    *engine.Engine
	Catalog   *catalog.Catalog
	Judging   func(engine.Event)
	Measuring func(growth.Progress)
}

// Mark reports on the answers, and gives each its Result. It fails only if ctx ends.
func (m Marker) Mark(ctx context.Context, answers []*practice.Answer, used, allowed time.Duration) (*Report, error) {
	report := &Report{Version: 1, UsedSeconds: wholeSeconds(used), AllowedSeconds: wholeSeconds(allowed)}
	for _, answer := range answers {
		marked, err := m.mark(ctx, answer)
		if err != nil {
			return nil, err
		}
		report.Answers = append(report.Answers, marked)
	}
	return report, nil
}

// mark judges one answer. What cannot be judged or measured gets a note, so
// that no problem can keep a mock from ending.
func (m Marker) mark(ctx context.Context, answer *practice.Answer) (Marked, error) {
	marked := Marked{Problem: answer.Problem, Seconds: wholeSeconds(answer.Spent), Late: answer.Late}
	p, err := m.Catalog.Ready(ctx, m.Engine, answer.Problem)
	if err != nil {
		marked.Note = err.Error()
		return marked, ctx.Err()
	}
	job := engine.Job{Problem: p, Solution: answer.Solution}
	marked.Title, marked.Minutes = p.Title, p.Minutes
	if language, known := m.Engine.Languages.ForFile(job.Solution.Path); !known || practice.Blank(p, language, job.Solution.Source) {
		marked.Note = "not answered"
		return marked, nil
	}
	if marked.Result, err = m.Engine.Judge(ctx, job, m.Judging); err == nil {
		answer.Result = marked.Result
		marked.Result.Smallest = stress.Shrink(ctx, m.Engine, job, marked.Result, stress.DefaultTime)
		if v := marked.Result.Verdict; v == verdict.AC || v == verdict.UD && marked.Result.Doubted == 0 || v == verdict.TLE || v == verdict.MLE {
			marked.Growth, err = growth.Measure(ctx, m.Engine, job, m.Measuring)
		}
	} else if skip, skipped := errors.AsType[*engine.Skip](err); skipped {
		err = errors.New(skip.Reason)
	}
	if err != nil {
		marked.Note = err.Error()
	}
	return marked, ctx.Err()
}

func wholeSeconds(d time.Duration) int { return int(d.Round(time.Second).Seconds()) }
