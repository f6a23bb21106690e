package cli

import (
	"context"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/growth"
	"chalkboard/judge/internal/report"
)

func (a *app) growthCommand() *cobra.Command {
	var flags runFlags
	command := &cobra.Command{
		Use:   "growth FILE",
		Short: "Measure how a solution's time and memory grow",
		Long: `Run a solution on worst-case inputs of rising size, and name its time and memory
classes beside the best known. Where the data cannot tell, it says so.

It exits with 1 if the solution does not compile, crashes or answers wrongly on the way.`,
		Example: `  judge growth solutions/two-sum/mine.py
  judge growth mine.c --problem divisor-game --format json`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return a.growth(command.Context(), args[0], flags) },
	}
	flags.add(command)
	a.addProblem(command, &flags.problem)
	addFormat(command, &flags.format)
	addChoice(command, (*string)(&flags.options.As), "as", "measure it as this, whatever it looks like", "program", "function")
	return command
}

func (a *app) growth(ctx context.Context, file string, flags runFlags) error {
	job, err := a.fileJob(file, flags.problem)
	if err != nil {
		return err
	}
	job.Options = flags.options
	e, err := a.openEngine(ctx, flags.engineFlags)
	if err != nil {
		return err
	}
	return a.growthJob(ctx, e, job, flags.format)
}

func (a *app) growthJob(ctx context.Context, e *engine.Engine, job engine.Job, format string) error {
	if err := a.coach.AllowHelp(ctx, job.Problem); err != nil {
		return err
	}
	progress := report.NewProgress(a.log)
	measured, err := growth.Measure(ctx, e, job, progress.Growth)
	if progress.Clear(); err != nil {
		return err
	}
	if format == "json" {
		err = report.JSON(a.Stdout, measured)
	} else {
		a.out.Growth(measured)
	}
	if err == nil && measured.Failure != nil {
		return exitRejected
	}
	return err
}
