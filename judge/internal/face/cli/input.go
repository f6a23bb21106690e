package cli

import (
	"context"
	"io"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
)

// runInput is `run --input`: one input of the user's own, and no attempt recorded.
func (a *app) runInput(ctx context.Context, args []string, flags runFlags, text string) (err error) {
	if text == "-" {
		if text, err = a.readStdin(); err != nil {
			return err
		}
	}
	jobs, err := a.plan(ctx, args, flags)
	if err != nil {
		return err
	}
	e, err := a.engineFor(ctx, flags.engineFlags, jobs)
	if err != nil {
		return err
	}
	if jobs, err = a.desk(e).WithInput(ctx, jobs, text); err != nil {
		return err
	}
	run, err := a.judgeAll(ctx, e, jobs, false)
	if err != nil {
		return err
	}
	if flags.format == "text" {
		a.out.Trials(run)
	} else if err := a.write(run, flags.format); err != nil {
		return err
	}
	return exitOf(run).asError()
}

func (a *app) readStdin() (string, error) {
	const most = 64 << 20
	data, err := io.ReadAll(io.LimitReader(a.Stdin, most+1))
	if len(data) > most {
		err = fault.Input("stdin holds more than %d MiB", most>>20)
	}
	return string(workspace.Text(data)), err
}
