package cli

import "github.com/spf13/cobra"

func (a *app) startCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "start [SLUG]",
		Short: "Set up a problem, and judge it each time you save",
		Long: `Write the starter to solutions/SLUG/, show the statement, start the clock, and judge
the file each time you save it. Work that is already there is kept.

With no slug it picks: unfinished work, then a review that is due, then a new problem.`,
		Example:           "  judge start --lang python\n  judge start two-sum\n  judge start --tag graph",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeSlugs,
	}
	x := a.newExercise(command)
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		ctx := command.Context()
		if len(args) == 0 {
			err = x.next(ctx)
		} else if x.problem, err = a.chosenProblem(ctx, args); err == nil {
			err = x.begin(ctx, false)
		}
		if err != nil {
			return err
		}
		return x.work(ctx)
	}
	return command
}
