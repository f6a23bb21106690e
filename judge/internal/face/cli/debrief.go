package cli

import (
	"context"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice/debrief"
	"chalkboard/judge/internal/practice/desk"
	"chalkboard/judge/internal/spec/problem"
)

// debrief ends the mock. If it is interrupted, the next `judge mock` gives it again.
func (d *seat) debrief(ctx context.Context, format string) error {
	if err := d.ready(ctx); err != nil {
		return err
	}
	progress := report.NewProgress(d.log)
	defer progress.Clear()
	follow := func(event desk.Event) {
		if event.Measuring != nil {
			progress.Growth(*event.Measuring)
		} else {
			progress.Showf("judging your answers  %d/%d", event.Progress.Passed, event.Progress.Total)
		}
	}
	show := func(marks *debrief.Report) error {
		for _, answer := range marks.Answers {
			if r := answer.Result; r != nil {
				r.Rerun = d.rerunCommand(&engine.Job{Problem: &problem.Problem{Ref: r.Problem}, Solution: problem.Solution{Path: r.Solution, Role: r.Role}}, r)
			}
		}
		if progress.Clear(); format == "json" {
			return report.JSON(d.Stdout, marks)
		}
		d.out.ClearScreen()
		d.out.Debrief(marks)
		return nil
	}
	if d.endedElsewhere(ctx) {
		if marks, err := d.desk(nil).LastDebrief(ctx); marks != nil && err == nil {
			return show(marks)
		}
	}
	return d.desk(d.engine).Debrief(ctx, follow, show)
}

// endedElsewhere reports whether the seat's mock had its debrief on the page, or in another terminal.
func (d *seat) endedElsewhere(ctx context.Context) bool {
	if d.mock == nil {
		return false
	}
	open, _, err := d.desk(nil).Mock(ctx)
	return open == nil && err == nil
}
