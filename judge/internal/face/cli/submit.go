package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/face/report"
)

func (a *app) submitCommand() *cobra.Command {
	var flags runFlags
	var name string
	var force bool
	command := &cobra.Command{
		Use:   "submit FILE --problem SLUG",
		Short: "Copy a file from elsewhere into solutions/, then judge it",
		Long: `Copy a file into solutions/SLUG/, then judge it on all the cases.

A file that is already in solutions/ needs no submitting. judge run, and each save under
judge start, judge it on all the cases and record the attempt, as Submit does on the page.`,
		Example: "  judge submit ~/Downloads/mine.py --problem two-sum",
		Args: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name a file to copy into solutions/; to judge what is there already, use `judge run`")
			}
			return cobra.ExactArgs(1)(command, args)
		},
		RunE: func(command *cobra.Command, args []string) error {
			if a.library.Has(args[0]) {
				return fault.Input("%s is a problem, and submit takes a file to copy into solutions/", args[0]).
					Hintf("`%s` judges your solutions to it on all the cases", a.command("run", args[0]))
			}
			job, err := a.fileJob(command.Context(), args[0], a.flags.problem)
			if err != nil {
				return err
			}
			name = cmp.Or(name, filepath.Base(args[0]))
			if filepath.Base(name) != name || filepath.Ext(name) != filepath.Ext(args[0]) {
				return fault.Input("--name must be a plain file name that ends in %s", filepath.Ext(args[0]))
			}
			target := a.library.Shown(path.Join("solutions", job.Problem.Slug, name))
			if err := a.keep(target, job.Solution.Source, force); err != nil {
				return err
			}
			return a.run(command.Context(), []string{target}, flags)
		},
	}
	a.addRunFlags(command, &flags)
	command.Flags().StringVar(&name, "name", "", "save it under this file name")
	command.Flags().BoolVar(&force, "force", false, "replace a different file of the same name")
	return command
}

func (a *app) keep(target string, source []byte, force bool) error {
	switch existing, err := os.ReadFile(target); {
	case err == nil && bytes.Equal(existing, source):
		return nil
	case err == nil && !force:
		return fault.Input("a different file is already there").At(target, 0).Hintf("keep both with --name, or replace it with --force")
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	}
	if err := workspace.WriteFile(target, source); err != nil {
		return err
	}
	a.log.Printf("copied it to %s\n", report.Safe(target))
	return nil
}
