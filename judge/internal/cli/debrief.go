package cli

import (
	"context"
	"errors"
	"time"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/growth"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/report"
	"chalkboard/judge/internal/stress"
	"chalkboard/judge/internal/verdict"
)

// debrief stops the mock, and judges in full what was written in time. If it
// is interrupted, the next `judge mock` gives it again.
func (d *desk) debrief(ctx context.Context, format string) error {
	if err := d.ready(ctx); err != nil {
		return err
	}
	mock, answers, err := d.coach.StopMock(ctx)
	if err != nil {
		return err
	}
	if format == "text" {
		d.out.ClearScreen()
	}
	debrief := &report.Debrief{Version: 1, UsedSeconds: wholeSeconds(mock.Deadline.Sub(mock.Started)), AllowedSeconds: wholeSeconds(d.mock.Deadline.Sub(mock.Started))}
	for _, answer := range answers {
		marked, err := d.mark(ctx, answer)
		if err != nil {
			return err
		}
		debrief.Answers = append(debrief.Answers, marked)
	}
	if format == "json" {
		err = report.JSON(d.Stdout, debrief)
	} else {
		d.out.Debrief(debrief)
	}
	if err != nil {
		return err
	}
	return d.coach.EndMock(ctx, mock, answers)
}

func wholeSeconds(d time.Duration) int { return int(d.Round(time.Second).Seconds()) }

// mark judges one answer. What cannot be judged or measured gets a note, so
// that no problem can keep a mock from ending.
func (d *desk) mark(ctx context.Context, answer *practice.Answer) (report.Marked, error) {
	job := answer.Job
	marked := report.Marked{Problem: job.Problem, Seconds: wholeSeconds(answer.Spent), Late: answer.Late}
	p, err := d.load(ctx, job.Problem)
	if err != nil {
		marked.Note = err.Error()
		return marked, ctx.Err()
	}
	marked.Minutes = p.Minutes
	if language, known := d.languages.ForFile(job.Solution.Path); !known || practice.Blank(p, language, job.Solution.Source) {
		marked.Note = "not answered"
		return marked, nil
	}
	run, err := d.judgeAll(ctx, d.engine, []engine.Job{job}, false)
	if err == nil && len(run.Skipped) > 0 {
		err = errors.New(run.Skipped[0].Reason)
	}
	if err == nil {
		answer.Result, marked.Result = run.Results[0], run.Results[0]
		marked.Result.Smallest = stress.Shrink(ctx, d.engine, job, marked.Result, stress.DefaultTime)
		if v := marked.Result.Verdict; v == verdict.AC || v == verdict.TLE || v == verdict.MLE {
			progress := report.NewProgress(d.log)
			marked.Growth, err = growth.Measure(ctx, d.engine, job, progress.Growth)
			progress.Clear()
		}
	}
	if err != nil {
		marked.Note = err.Error()
	}
	return marked, ctx.Err()
}
