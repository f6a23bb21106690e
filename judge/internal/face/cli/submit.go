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
		Short: "Copy a file into solutions/ and judge it",
		Args:  cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			job, err := a.fileJob(args[0], flags.problem)
			if err != nil {
				return err
			}
			p, err := a.load(command.Context(), job.Problem)
			if err != nil {
				return err
			}
			name = cmp.Or(name, filepath.Base(args[0]))
			if filepath.Base(name) != name || filepath.Ext(name) != filepath.Ext(args[0]) {
				return fault.Input("--name must be a plain file name that ends in %s", filepath.Ext(args[0]))
			}
			target := a.library.Shown(path.Join("solutions", p.Slug, name))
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
	a.log.Printf("saved %s\n", report.Safe(target))
	return nil
}
