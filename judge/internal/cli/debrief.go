package cli

import (
	"context"

	"chalkboard/judge/internal/debrief"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/growth"
	"chalkboard/judge/internal/report"
)

// debrief stops the mock, and judges in full what was written in time. If it
// is interrupted, the next `judge mock` gives it again.
func (d *seat) debrief(ctx context.Context, format string) error {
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
	marks, err := d.marker().Mark(ctx, answers, mock.Deadline.Sub(mock.Started), d.mock.Deadline.Sub(mock.Started))
	if err != nil {
		return err
	}
	if format == "json" {
		err = report.JSON(d.Stdout, marks)
	} else {
		d.out.Debrief(marks)
	}
	if err != nil {
		return err
	}
	return d.coach.EndMock(ctx, mock, answers)
}

func (d *seat) marker() debrief.Marker {
	return debrief.Marker{
		Engine: d.engine,
		Judge: func(ctx context.Context, job engine.Job) (*engine.Run, error) {
			return d.judgeAll(ctx, d.engine, []engine.Job{job}, false)
		},
		Measure: func(ctx context.Context, job engine.Job) (*growth.Report, error) {
			progress := report.NewProgress(d.log)
			defer progress.Clear()
			return growth.Measure(ctx, d.engine, job, progress.Growth)
		},
	}
}
