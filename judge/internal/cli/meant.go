package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/problem"
)

// meant returns the problem that the user named, by its slug or by a file; or
// else the one whose folder they stand in, or the one they last worked on.
func (a *app) meant(ctx context.Context, args []string) (*problem.Problem, error) {
	slug, _ := a.library.Place("solution")
	var err error
	if len(args) > 0 {
		byFile, _ := a.library.Place(args[0])
		byFolder, _ := a.library.Place(args[0] + "/solution")
		if slug = cmp.Or(byFile, byFolder); slug == "" || a.library.Has(args[0]) {
			slug = args[0]
		}
	} else if slug == "" {
		slug, err = a.coach.Current(ctx)
	}
	switch {
	case err != nil:
		return nil, err
	case slug == "":
		return nil, fault.Input("no problem is under way").Hintf("name one, or let `judge start` pick")
	case !a.library.Has(slug):
		return nil, a.library.Unknown(slug)
	}
	return a.load(ctx, slug)
}

// problemCommand makes a command that takes the problem meant.
func (a *app) problemCommand(name, short string, run func(context.Context, *problem.Problem) error) *cobra.Command {
	return &cobra.Command{
		Use:               name + " [SLUG]",
		Short:             short,
		Long:              short + ".\nWith no slug, it is the problem that you are working on.",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeSlugs,
		RunE: func(command *cobra.Command, args []string) error {
			p, err := a.meant(command.Context(), args)
			if err != nil {
				return err
			}
			return run(command.Context(), p)
		},
	}
}
