package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice"
)

func addFilter(command *cobra.Command, f *practice.Filter) {
	command.Flags().StringSliceVarP(&f.Tags, "tag", "t", nil, "only problems with this `tag`; may be repeated")
	addChoice(command, &f.Difficulty, "difficulty", "only problems of this difficulty", "easy", "medium", "hard")
}

// standings returns the problems that pass a filter. It does without the
// history, with a warning, unless the filter asks for a status.
func (a *app) standings(ctx context.Context, f practice.Filter) ([]practice.Standing, error) {
	standings, err := a.learner.Standings(ctx)
	if err != nil && (standings == nil || f.Status != "" && !errors.Is(err, practice.ErrUnlisted)) {
		return nil, err
	}
	a.warn(err)
	return f.Apply(standings)
}

func (a *app) listCommand() *cobra.Command {
	var plan string
	var f practice.Filter
	command := &cobra.Command{
		Use:     "list",
		Short:   "List the problems, and how far you are with each",
		Example: "  judge list --tag graph --difficulty medium --status new",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			standings, err := a.standings(command.Context(), f)
			if err == nil && plan != "" {
				var p *practice.Plan
				if p, err = a.learner.Plan(plan); err == nil {
					standings = p.Order(standings)
				}
			}
			switch {
			case err != nil:
				return err
			case a.flags.format == "json":
				return report.JSON(a.Stdout, map[string]any{"version": 1, "problems": standings})
			case len(standings) == 0:
				a.log.Printf("No problem matches.\n")
			default:
				a.out.Standings(standings)
			}
			return nil
		},
	}
	addFilter(command, &f)
	addChoice(command, &f.Status, "status", "only problems with this status", "new", "started", "solved", "unsolved", "due")
	command.Flags().StringVar(&plan, "plan", "", "only the problems of this `plan`, in its order")
	complete(command, "plan", a.completePlans)
	a.addFormat(command)
	return command
}
