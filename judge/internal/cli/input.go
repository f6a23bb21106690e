package cli

import (
	"context"
	"io"
	"slices"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/stress"
	"chalkboard/judge/internal/workspace"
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
	inMock := a.coach.AllowHelp(ctx, jobs[0].Problem)
	if inMock != nil {
		// A reference's output is the answer too.
		if jobs = slices.DeleteFunc(jobs, func(job engine.Job) bool { return job.Solution.Role == problem.Reference }); len(jobs) == 0 {
			return inMock
		}
	}
	e, err := a.openEngine(ctx, flags.engineFlags)
	if err != nil {
		return err
	}
	trial, err := stress.Trial(ctx, e, jobs[0].Problem, text, inMock != nil)
	for i := range jobs {
		if jobs[i].Trial = trial; jobs[i].Problem != jobs[0].Problem {
			err = fault.Input("--input is for solutions to one problem").Hintf("name a file")
		}
	}
	if err != nil {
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
