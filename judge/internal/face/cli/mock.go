package cli

import (
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice/history"
)

func (a *app) mockCommand() *cobra.Command {
	var minutes float64
	var count uint
	var finish bool
	var format string
	command := &cobra.Command{
		Use:   "mock",
		Short: "Sit a timed interview on problems that you have not seen",
		Long: `Sit a timed interview on problems that you have not seen. Until it ends you get only
the samples, and no hints. Its clock runs on if you close the terminal: run this again to
go back, or for the debrief once the time is up.`,
		Args: cobra.NoArgs,
	}
	d := a.newSeat(command)
	command.Flags().Float64VarP(&minutes, "minutes", "m", 45, "how long it lasts")
	command.Flags().UintVar(&count, "problems", 0, "how many problems (default as many as fit the time)")
	command.Flags().BoolVar(&finish, "finish", false, "end the interview now, and give the debrief")
	addFormat(command, &format)
	command.RunE = func(command *cobra.Command, _ []string) (err error) {
		const maxMinutes = 24 * 60
		if valid := minutes > 0 && minutes <= maxMinutes; !valid {
			return fault.Input("--minutes must be more than 0, and at most %d", maxMinutes)
		}
		ctx := command.Context()
		var left time.Duration
		switch d.mock, left, err = a.desk(nil).Mock(ctx); {
		case err != nil:
			return err
		case finish || d.mock != nil && left == 0:
			return d.debrief(ctx, format)
		case d.mock == nil:
			if err := d.beginMock(ctx, time.Duration(minutes*float64(time.Minute)), int(count)); err != nil {
				return err
			}
		}
		if format == "json" {
			return report.JSON(a.Stdout, map[string]any{"version": 1, "mock": d.mock})
		}
		return d.sitMock(ctx)
	}
	return command
}

func (d *seat) beginMock(ctx context.Context, length time.Duration, count int) error {
	language, err := d.chooseLanguage(ctx, "", false)
	if err != nil {
		return err
	}
	standings, err := d.standings(ctx, d.filter)
	if err != nil {
		return err
	}
	d.mock, err = d.desk(d.engine).BeginMock(ctx, standings, length, count, language)
	return err
}

func (d *seat) sitMock(ctx context.Context) error {
	d.out.Printf("%s: %s, %s left. You get only the samples, and no hints.\n\n",
		d.out.Bold("Mock interview"), report.Count(len(d.mock.Tasks), "problem"), report.Clock(time.Until(d.mock.Deadline).Round(time.Second)))
	if !d.attended() {
		for i := range d.mock.Tasks {
			if err := d.turnTo(ctx, i); err != nil {
				return err
			}
			d.out.Printf("\n")
		}
		d.out.Printf("`%s` checks the samples, and `%s` ends the interview.\n", d.command("run", "FILE"), d.command("mock", "--finish"))
		return nil
	}
	current, err := d.coach.Current(ctx)
	if err == nil {
		err = d.turnTo(ctx, max(0, taskIndex(d.mock, current)))
	}
	if err == nil {
		err = d.ready(ctx)
	}
	if err != nil {
		return err
	}
	return d.watch(ctx)
}

func taskIndex(mock *history.Mock, slug string) int {
	return slices.IndexFunc(mock.Tasks, func(task history.Task) bool { return task.Problem == slug })
}

// turnTo shows one of the mock's problems, and makes it the work in hand.
func (d *seat) turnTo(ctx context.Context, i int) error {
	task := d.mock.Tasks[i]
	p, err := d.catalog.Load(ctx, task.Problem)
	if err == nil {
		err = d.showProblem(ctx, p)
	}
	if err == nil {
		d.sitting, err = d.coach.Start(ctx, p.Slug)
	}
	if err == nil {
		d.problem, d.file = p, task.File
		d.out.Printf("\nProblem %d of %d. Write your answer in %s.\n", i+1, len(d.mock.Tasks), d.out.Bold(report.Safe(d.library.Shown(d.file))))
	}
	return err
}
