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
	var flags runFlags
	command := &cobra.Command{
		Use:   "growth [FILE | SLUG]",
		Short: "Measure how a solution's time and memory grow",
		Long: `Run a solution on worst-case inputs of rising size, and name its time and memory
classes beside the best known. Where the data cannot tell, it says so.
With no file, it takes the one that you last saved.

It exits with 1 if the solution does not compile, crashes or answers wrongly on the way.`,
		Example: `  judge growth solutions/two-sum/mine.py
  judge growth mine.c --problem divisor-game --format json`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeFiles,
		RunE:              func(command *cobra.Command, args []string) error { return a.growth(command.Context(), args, flags) },
	}
	flags.add(command)
	a.addProblem(command, &flags.problem)
	addFormat(command, &flags.format)
	addChoice(command, (*string)(&flags.options.As), "as", "measure it as this, whatever it looks like", "program", "function")
	return command
}

func (a *app) growth(ctx context.Context, args []string, flags runFlags) error {
	job, err := a.chosenJob(ctx, args, flags.problem, flags.engineFlags)
	if err != nil {
		return err
	}
	job.Options = flags.options
	return a.growthJob(ctx, job, flags.format)
}

func (a *app) growthJob(ctx context.Context, job engine.Job, format string) error {
	progress := report.NewProgress(a.log.Printer)
	measured, err := a.learner.Growth(ctx, job, func(event practice.Event) { view.Measuring(progress, *event.Measuring) })
	if progress.Clear(); err != nil {
		return err
	}
	return conclude(a, format, measured, a.out.Growth, exitIf(measured.Failure != nil, exitRejected))
}
