package cli

import (
	"context"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice"
)

func (a *app) traceCommand() *cobra.Command {
	var request practice.TraceRequest
	command := &cobra.Command{
		Use:   "trace [FILE | SLUG]",
		Short: "Show a recursion step by step, and what its memo saves",
		Long: `Run a solution on one input, and show each step of its recursion: compute, cache
or reuse. Only some languages can be traced. The answer is not judged.
With no file, it takes the one that you last saved. Tracing a reference counts as help.
Exits with 1 if the solution crashes.`,
		Example: `  judge trace problems/divisor-game/reference/memo.py --input 7
  judge trace mine.py --problem coin-change --input '[1,2,5] 11'`,
	}
	a.runOnChosenFile(command, func(ctx context.Context, job engine.Job) error {
		request.Job = job
		t, err := a.learner.Trace(ctx, request)
		if err != nil {
			return a.showCompileError(err)
		}
		return conclude(a, t, a.out.Trace, exitIf(t.Failure != "", exitRejected))
	})
	a.addFormat(command)
	command.Flags().StringVar(&request.Input, "input", "", "the `text` of the input; the first sample unless given")
	command.Flags().IntVar(&request.Steps, "steps", 200, "how many steps to show")
	return command
}
