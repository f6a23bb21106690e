package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/spec/problem"
)

func (a *app) watchCommand() *cobra.Command {
	var command *cobra.Command
	x := &exercise{app: a}
	command = a.problemCommand("watch", "Judge a problem's files each time you save one", func(ctx context.Context, p *problem.Problem) error {
		files, err := a.library.Candidates(p.Slug)
		if err != nil {
			return err
		} else if len(files) == 0 {
			return fault.Cannot("%s has no solution to watch", p.Slug).Hintf("`judge start %s` writes the starter", p.Slug)
		}
		x.problem = p
		named := command.Flags().Arg(0)
		if !a.library.IsSource(named) {
			named = workspace.Newest(files)
		}
		x.file, _ = a.library.Name(named)
		if err := x.openOwnEngine(ctx); err != nil {
			return err
		}
		_, err = a.learner.Resume(ctx, p.Slug)
		a.warn(err)
		a.out.Printf("Watching %s\n", report.Safe(a.library.Shown("solutions/"+p.Slug)))
		return x.watch(ctx)
	})
	command.Use = "watch [SLUG | FILE]"
	a.addEngineFlags(command)
	return command
}

// watch runs until the user quits, or a mock ends, and then gives its debrief.
func (x *exercise) watch(ctx context.Context) error {
	w := &watcher{exercise: x}
	err := w.loop(ctx)
	if errors.Is(err, errFinish) {
		return x.debrief(ctx)
	}
	if x.mock != nil {
		x.out.Printf("The interview's clock runs on. `%s` takes you back.\n", x.command("mock"))
	} else if s, _ := x.learner.Sitting(context.WithoutCancel(ctx), x.problem.Slug); s.Open() {
		x.warn(x.learner.Pause(ctx, x.problem.Slug))
		x.out.Printf("The clock is paused. `%s` carries on.\n", x.command("start", x.problem.Slug))
	}
	if errors.Is(err, errQuit) {
		return nil
	}
	return err
}
