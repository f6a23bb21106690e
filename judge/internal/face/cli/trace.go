package cli

import (
	"context"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/practice"
)

type traceFlags struct {
	engineFlags
	problem, format string
	input           string
	steps           int
}

func (a *app) traceCommand() *cobra.Command {
	var flags traceFlags
	command := &cobra.Command{
		Use:   "trace [FILE | SLUG]",
		Short: "Show a recursion step by step, and what its memo saves",
		Long: `Run a solution on one input, and show each step of its recursion: compute, cache
or reuse. Only some languages can be traced. The answer is not judged.
With no file, it takes the one that you last saved. Tracing a reference counts as help.
Exits with 1 if the solution crashes.`,
		Example: `  judge trace problems/divisor-game/reference/memo.py --input 7
  judge trace mine.py --problem coin-change --input '[1,2,5] 11'`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeFiles,
		RunE:              func(command *cobra.Command, args []string) error { return a.trace(command.Context(), args, flags) },
	}
	flags.add(command)
	a.addProblem(command, &flags.problem)
	addFormat(command, &flags.format)
	command.Flags().StringVar(&flags.input, "input", "", "the `text` of the input; the first sample unless given")
	command.Flags().IntVar(&flags.steps, "steps", 200, "how many steps to show")
	return command
}

func (a *app) trace(ctx context.Context, args []string, flags traceFlags) error {
	job, err := a.chosenJob(ctx, args, flags.problem, flags.engineFlags)
	if err != nil {
		return err
	}
	t, err := a.learner.Trace(ctx, practice.TraceRequest{Job: job, Input: flags.input, Steps: flags.steps})
	if err != nil {
		return a.showCompileError(err)
	}
	return conclude(a, flags.format, t, a.out.Trace, exitIf(t.Failure != "", exitRejected))
}
