package cli

import (
	"github.com/spf13/cobra"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice"
)

func (a *app) completePlans(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return a.learner.PlanNames(), cobra.ShellCompDirectiveDefault
}

func (a *app) planCommand() *cobra.Command {
	var by string
	var stop bool
	command := &cobra.Command{
		Use:               "plan [NAME | FILE]",
		Short:             "Follow a list of problems, and see what is for today",
		Example:           "  judge plan neetcode-150 --by 2027-03-01\n  judge plan",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completePlans,
		RunE: func(command *cobra.Command, args []string) error {
			ctx := command.Context()
			standings, err := a.standings(ctx, practice.Filter{})
			if err != nil {
				return err
			}
			course, err := a.learner.Course(ctx, standings)
			switch {
			case stop:
				err = a.learner.Follow(ctx, "", "")
			case len(args) > 0:
				if named, unread := a.learner.Plan(args[0]); unread == nil && course != nil && named.Name == course.Name && !command.Flags().Changed("by") {
					by = course.By // naming the plan again does not take its date away
				}
				err = a.learner.Follow(ctx, args[0], by)
			case by != "" && course != nil:
				err = a.learner.Follow(ctx, course.Name, by)
			case by != "" && err == nil:
				err = fault.Input("you follow no plan").Hintf("name one, as in `judge plan neetcode-150 --by %s`", by)
			}
			if err == nil {
				course, err = a.learner.Course(ctx, standings)
			}
			if err != nil {
				return err
			} else if a.flags.format == "json" {
				return report.JSON(a.Stdout, map[string]any{"version": 1, "plan": course, "plans": a.learner.PlanNames()})
			}
			a.out.Course(course, a.learner.PlanNames())
			return nil
		},
	}
	command.Flags().StringVar(&by, "by", "", "the `date` to finish by, as year-month-day")
	command.Flags().BoolVar(&stop, "stop", false, "follow no plan")
	command.MarkFlagsMutuallyExclusive("by", "stop")
	a.addFormat(command)
	return command
}
