package cli

import (
	"slices"
	"time"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice"
)

func (a *app) reviewCommand() *cobra.Command {
	var list bool
	command := &cobra.Command{
		Use:   "review [SLUG]",
		Short: "Solve again, from a blank starter, the problem that is most overdue",
		Long: `Solve again, from a blank starter, the problem that is most overdue, or the one named.
Your old solution is kept in solutions/SLUG/.earlier/. How long you take, your failed
attempts and the help you ask for decide when the problem next comes back.`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeSlugs,
	}
	x := a.newExercise(command)
	command.Flags().BoolVar(&list, "list", false, "only show when each problem is due")
	a.addFormat(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		ctx, solved := command.Context(), x.filter
		solved.Status = string(practice.Solved)
		standings, err := a.standings(ctx, solved)
		reviews := practice.Reviews(standings)
		if a.flags.format == "json" && err == nil {
			return report.JSON(a.Stdout, map[string]any{"version": 1, "reviews": reviews})
		}
		if i := slices.IndexFunc(reviews, func(s practice.Standing) bool { return s.Last.Open() || s.Due }); len(args) == 0 && i >= 0 {
			args = []string{reviews[i].Slug}
		}
		if err == nil && (list || len(args) == 0) {
			a.showReviews(reviews)
			return nil
		} else if err == nil {
			x.problem, err = a.chosenProblem(ctx, args)
		}
		if err == nil {
			err = x.begin(ctx, true)
		}
		if err != nil {
			return err
		}
		return x.work(ctx)
	}
	return command
}

func (a *app) showReviews(reviews []practice.Standing) {
	if len(reviews) == 0 {
		a.out.Printf("Nothing is due: a problem comes back once you have solved it. `%s` sets one up.\n", a.command("start"))
		return
	}
	if a.out.Reviews(reviews, time.Now()); !reviews[0].Due {
		a.out.Printf("\nNothing is due today. `%s` reviews one early.\n", a.command("review", reviews[0].Slug))
	}
}
