package cli

import (
	"context"
	"slices"

	"al.essio.dev/pkg/shellescape"
	"github.com/spf13/cobra"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/report"
)

// restrict keeps the hidden cases of a mock interview hidden.
func (a *app) restrict(ctx context.Context, jobs []engine.Job) {
	for i := range jobs {
		if a.coach.Restrict(ctx, &jobs[i]) {
			a.log.Printf("note: a mock interview is running, so %s gets only the samples\n", report.Safe(jobs[i].Solution.Path))
		}
	}
}

// record adds a run's attempts to the history. The verdicts stand without it.
func (a *app) record(ctx context.Context, jobs []engine.Job, run *engine.Run) {
	for _, result := range run.Results {
		i := slices.IndexFunc(jobs, func(job engine.Job) bool {
			return job.Solution.Path == result.Solution && job.Problem == result.Problem
		})
		if i < 0 {
			continue
		}
		// A verdict that was reached is kept, even if Ctrl-C comes now.
		if _, err := a.coach.Record(context.WithoutCancel(ctx), jobs[i], result); err != nil {
			a.warn(err)
			a.log.Printf("This attempt was judged, but not recorded.\n")
			return
		}
	}
}

// warn shows an error that stops nothing. It may be nil.
func (a *app) warn(err error) {
	if err != nil {
		a.log.Warning(err)
	}
}

// command words a command of the judge as the user can type it.
func (a *app) command(words ...string) string {
	return report.Safe(shellescape.QuoteCommand(append([]string{a.self()}, words...)))
}

func (a *app) completeLanguages(*cobra.Command, []string, string) (ids []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, language := range a.languages.All() {
		ids = append(ids, language.ID)
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}
