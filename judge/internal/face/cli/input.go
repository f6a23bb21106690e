package cli

import (
	"context"
	"io"
	"slices"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/engine"
)

// runInput is `run --input`: one input of the user's own, and no attempt recorded.
func (a *app) runInput(ctx context.Context, args []string, options engine.Options, text string) (err error) {
	if text == "-" {
		if text, err = a.readStdin(); err != nil {
			return err
		}
	}
	jobs, err := a.jobsOf(ctx, args, options)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(jobs, func(job engine.Job) bool { return job.Problem.Ref != jobs[0].Problem.Ref }) {
		return fault.Input("--input is for solutions to one problem").Hintf("name a file")
	}
	if err := a.readyJobs(ctx, jobs); err != nil {
		return err
	}
	trial, err := a.learner.Trial(ctx, jobs[0].Problem, text)
	if err != nil {
		return err
	}
	for i := range jobs {
		jobs[i].Trial = trial
	}
	run, _, err := a.submitAll(ctx, jobs)
	if err != nil {
		return err
	}
	if a.flags.format == "text" {
		a.out.Trials(run)
	} else if err := a.write(run); err != nil {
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
