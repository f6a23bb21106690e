package cli

import (
	"context"
	"path"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/author"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/report"
	"chalkboard/judge/internal/workspace"
)

func (a *app) casesCommand() *cobra.Command {
	var flags engineFlags
	command := &cobra.Command{
		Use:               "cases SLUG...",
		Short:             "Write a problem's generated cases from its plan",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: a.completeSlugs,
		RunE: func(command *cobra.Command, slugs []string) error {
			e, err := a.openEngine(command.Context(), flags)
			for i := 0; err == nil && i < len(slugs); i++ {
				err = a.writeCases(command.Context(), e, slugs[i])
			}
			return err
		},
	}
	flags.add(command)
	return command
}

func (a *app) writeCases(ctx context.Context, e *engine.Engine, slug string) error {
	p, err := a.library.LoadWithoutCases(slug)
	if err == nil {
		err = a.library.LoadCases(ctx, p, author.GeneratedFile)
	}
	if err != nil {
		return err
	}
	cases, err := author.Cases(ctx, e, p)
	if err != nil {
		return err
	}
	text, err := a.library.CaseReader(ctx, p).Marshal(cases)
	if err != nil {
		return err
	}
	file := a.library.Shown(path.Join("cases", slug, author.GeneratedFile))
	if err := workspace.WriteFile(file, append([]byte("# Written by `judge cases`, which replaces it. Put your own cases in another file.\n"), text...)); err != nil {
		return err
	}
	a.out.Printf("wrote %s to %s; the problem has %d\n", report.Count(len(cases), "case"), report.Safe(file), len(cases)+len(p.Cases))
	return nil
}
