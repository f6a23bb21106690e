package cli

import (
	"context"
	"slices"

	"chalkboard/judge/internal/batch"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/sandbox"
)

// isBatch reports whether the arguments of `run` name a folder of submissions.
func (a *app) isBatch(ctx context.Context, args []string, flags runFlags) bool {
	return flags.problem != "" && slices.ContainsFunc(args, func(arg string) bool {
		_, filed := a.filedJob(ctx, arg, flags.problem)
		return !filed && batch.Is(a.library, arg)
	})
}

func (a *app) runBatch(ctx context.Context, args []string, flags runFlags) error {
	if _, err := a.load(ctx, flags.problem); err != nil {
		return err
	}
	b := &batch.Batch{Library: a.library, Problem: flags.problem, Options: batch.Options(flags.options)}
	for _, arg := range args {
		if err := b.Add(arg); err != nil {
			return err
		}
	}
	if len(b.Jobs)+len(b.Skipped) == 0 {
		return fault.Cannot("there is no solution to judge in this folder").At(args[0], 0)
	}
	e, err := a.openEngine(ctx, flags.engineFlags)
	if err != nil {
		return err
	}
	if e.Sandbox.Level() == sandbox.LimitsOnly {
		a.warn(fault.Cannot("these programs run under limits only, and can reach your files and the network").
			Hintf("--sandbox full refuses to run with less; `judge doctor` says what this machine offers"))
	}
	run, err := a.judgeAll(ctx, e, b.Jobs, false)
	if err != nil {
		return err
	}
	run.Skipped = append(run.Skipped, b.Skipped...)
	for i, place := range batch.Rank(run.Results) {
		run.Results[i] = place.Result
	}
	if flags.format == "text" {
		a.out.Ranking(run)
	} else if err := a.write(run, flags.format); err != nil {
		return err
	}
	return exitOf(run).asError()
}
