package cli

import (
	"context"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/face/cli/view"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/spec/problem"
)

// debrief ends the mock. If it is interrupted, the next `judge mock` gives it again.
func (x *exercise) debrief(ctx context.Context) error {
	if err := x.openOwnEngine(ctx); err != nil {
		return err
	}
	progress := report.NewProgress(x.log.Printer)
	defer progress.Clear()
	follow := func(event practice.Event) {
		if event.Measuring != nil {
			view.Measuring(progress, *event.Measuring)
		} else {
			progress.Showf("judging your answers  %d/%d", event.Progress.Passed, event.Progress.Total)
		}
	}
	show := func(marks *practice.Debrief) error {
		for _, answer := range marks.Answers {
			if r := answer.Result; r != nil {
				r.Rerun = x.rerunCommand(&engine.Job{Problem: &problem.Problem{Ref: r.Problem}, Solution: problem.Solution{Path: r.Solution, Role: r.Role}}, r)
			}
		}
		if progress.Clear(); x.flags.format == "json" {
			return report.JSON(x.Stdout, marks)
		}
		x.out.ClearScreen()
		x.out.Debrief(marks)
		return nil
	}
	if x.endedElsewhere(ctx) {
		if marks, err := x.learner.LastDebrief(ctx); marks != nil && err == nil {
			return show(marks)
		}
	}
	return x.learner.FinishMock(ctx, follow, show)
}

// endedElsewhere reports whether the mock had its debrief on the page, or in another terminal.
func (x *exercise) endedElsewhere(ctx context.Context) bool {
	if x.mock == nil {
		return false
	}
	open, _, err := x.learner.Mock(ctx)
	return open == nil && err == nil
}
