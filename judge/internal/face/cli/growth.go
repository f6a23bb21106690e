package cli

import (
	"context"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/face/cli/view"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice"
)

func (a *app) growthCommand() *cobra.Command {
	var options engine.Options
	command := &cobra.Command{
		Use:   "growth [FILE | SLUG]",
		Short: "Measure how a solution's time and memory grow",
		Long: `Run a solution on worst-case inputs of rising size, and name its time and memory
classes beside the best known. Where the data cannot tell, it says so.
With no file, it takes the one that you last saved.

It exits with 1 if the solution does not compile, crashes or answers wrongly on the way.`,
		Example: `  judge growth solutions/two-sum/mine.py
  judge growth mine.c --problem divisor-game --format json`,
	}
	a.runOnChosenFile(command, func(ctx context.Context, job engine.Job) error {
		job.Options = options
		return a.growthJob(ctx, job)
	})
	a.addFormat(command)
	addChoice(command, (*string)(&options.As), "as", "measure it as this, whatever it looks like", "program", "function")
	return command
}

func (a *app) growthJob(ctx context.Context, job engine.Job) error {
	progress := report.NewProgress(a.log.Printer)
	measured, err := a.learner.Growth(ctx, job, func(event practice.Event) { view.Measuring(progress, *event.Measuring) })
	if progress.Clear(); err != nil {
		return err
	}
	return conclude(a, measured, a.out.Growth, exitIf(measured.Failure != nil, exitRejected))
}
