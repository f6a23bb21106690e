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
	var named string
	d := &seat{app: a}
	command := a.problemCommand("watch", "Judge a problem's files each time you save one", func(ctx context.Context, p *problem.Problem) error {
		files, err := a.library.Candidates(p.Slug)
		if err != nil {
			return err
		} else if len(files) == 0 {
			return fault.Cannot("%s has no solution to watch", p.Slug).Hintf("`judge start %s` writes the starter", p.Slug)
		}
		d.problem = p
		if !a.library.IsSource(named) {
			named = workspace.Newest(files)
		}
		d.file, _ = a.library.Name(named)
		if err := d.ready(ctx); err != nil {
			return err
		}
		d.sitting, err = a.coach.Resume(ctx, p.Slug)
		a.warn(err)
		a.out.Printf("Watching %s\n", report.Safe(a.library.Shown("solutions/"+p.Slug)))
		return d.watch(ctx)
	})
	command.Use = "watch [SLUG | FILE]"
	command.PreRun = func(_ *cobra.Command, args []string) {
		if len(args) > 0 {
			named = args[0]
		}
	}
	d.flags.add(command)
	return command
}

// watch runs until the user quits, or a mock ends, and then gives its debrief.
func (d *seat) watch(ctx context.Context) error {
	w := &watcher{seat: d}
	err := w.loop(ctx)
	if errors.Is(err, errFinish) {
		return d.debrief(ctx, "text")
	}
	if d.mock != nil {
		d.out.Printf("The interview's clock runs on. `%s` takes you back.\n", d.command("mock"))
	} else if d.pause(ctx); d.sitting.Open() {
		d.out.Printf("The clock is paused. `%s` carries on.\n", d.command("start", d.problem.Slug))
	}
	if errors.Is(err, errQuit) {
		return nil
	}
	return err
}

func (d *seat) pause(ctx context.Context) {
	if d.sitting.Open() {
		d.warn(d.coach.Pause(context.WithoutCancel(ctx), d.problem.Slug))
	}
}
