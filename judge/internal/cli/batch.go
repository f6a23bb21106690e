package cli

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/batch"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/report"
	"chalkboard/judge/internal/sandbox"
	"chalkboard/judge/internal/workspace"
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

func (a *app) packCommand() *cobra.Command {
	var folder string
	var names []string
	command := &cobra.Command{
		Use:               "pack SLUG",
		Short:             "Write what a candidate is given: statement, starters and samples",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeSlugs,
		RunE: func(command *cobra.Command, args []string) error {
			return a.pack(command.Context(), args[0], folder, names)
		},
	}
	command.Flags().StringVarP(&folder, "output", "o", "", "the `folder` to write (default SLUG-pack)")
	command.Flags().StringSliceVarP(&names, "lang", "l", nil, "write starters in these `languages` only")
	complete(command, "lang", a.completeLanguages)
	return command
}

func (a *app) pack(ctx context.Context, ref, folder string, names []string) error {
	p, err := a.load(ctx, ref)
	if err != nil {
		return err
	}
	languages := a.languages.All()
	if len(names) > 0 {
		languages = make([]*lang.Language, len(names))
	}
	for i, name := range names {
		if languages[i], err = a.languages.Named(name); err != nil {
			return err
		}
	}
	files, err := batch.Pack(ctx, p, languages)
	if err != nil {
		return err
	}
	if folder == "" {
		folder = p.Slug + "-pack"
	}
	// Whatever was there already would be sent along.
	if entries, err := os.ReadDir(folder); len(entries) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fault.Input("something is already there").At(folder, 0).Hintf("name a new or empty folder with --output")
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := workspace.WriteFile(filepath.Join(folder, name), []byte(files[name])); err != nil {
			return err
		}
		a.out.Printf("wrote %s\n", report.Safe(filepath.Join(folder, name)))
	}
	a.out.Printf("\nPut the answers in one folder, then: %s\n", a.command("run", "FOLDER", "--problem", ref))
	return nil
}
