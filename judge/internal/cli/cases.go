package cli

import (
	"context"
	"path"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/author"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/report"
)

func (a *app) casesCommand() *cobra.Command {
	var flags engineFlags
	var revision author.Revision
	var reference string
	var confirmed []string
	command := &cobra.Command{
		Use:   "cases SLUG...",
		Short: "Write a problem's generated cases, with a new reference or constraint if you like",
		Example: `  judge cases move-zeroes --reference solutions/move-zeroes/solution.py
  judge cases move-zeroes --constraint 'k <= len(nums)'
  judge cases move-zeroes --confirm generate-4-7`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: a.completeSlugs,
		RunE: func(command *cobra.Command, slugs []string) (err error) {
			ctx := command.Context()
			switch {
			case len(slugs) > 1 && (reference != "" || revision.Constraint != "" || len(confirmed) > 0):
				return fault.Input("--reference, --constraint and --confirm are for one problem")
			case revision.For != 0 && revision.Constraint == "":
				return fault.Input("--for goes with --constraint")
			case len(confirmed) > 0:
				return a.confirm(ctx, slugs[0], confirmed)
			}
			if revision.Reference, err = a.readReference(reference); err != nil {
				return err
			}
			e, err := a.openEngine(ctx, flags)
			for i := 0; err == nil && i < len(slugs); i++ {
				err = a.writeCases(ctx, e, slugs[i], revision)
			}
			return err
		},
	}
	flags.add(command)
	command.Flags().StringVar(&reference, "reference", "", "make this `file` the reference, and write the answers again")
	command.Flags().StringVar(&revision.Constraint, "constraint", "", "add this Starlark `expression` over the inputs, in place of an unread constraint")
	command.Flags().IntVar(&revision.For, "for", 0, "the `number` of the unread constraint, if there are several")
	command.Flags().StringArrayVar(&confirmed, "confirm", nil, "vouch for the input of the doubted case of this `name`")
	command.MarkFlagsMutuallyExclusive("confirm", "reference")
	command.MarkFlagsMutuallyExclusive("confirm", "constraint")
	return command
}

// readReference returns nil for no file.
func (a *app) readReference(file string) (*problem.Solution, error) {
	if file == "" {
		return nil, nil
	}
	reference, err := a.library.ReadSolution(file)
	if err == nil {
		_, err = engine.LanguageOf(a.languages, file)
	}
	return &reference, err
}

// generating shows how many cases of a problem are made, until done is called.
func (a *app) generating(slug string) (show func(made int), done func()) {
	progress := report.NewProgress(a.log)
	return func(made int) { progress.Showf("%s: %s generated", report.Safe(slug), report.Count(made, "case")) }, progress.Clear
}

func (a *app) writeCases(ctx context.Context, e *engine.Engine, slug string, revision author.Revision) error {
	var done func()
	revision.Progress, done = a.generating(slug)
	coverage, err := author.Revise(ctx, e, a.library, slug, revision)
	if done(); err != nil {
		return err
	}
	file := a.library.Shown(path.Join("cases", slug, author.GeneratedFile))
	if a.out.Printf("wrote %s to %s; the problem has %d\n", report.Count(coverage.Generated, "case"), report.Safe(file), coverage.Total); coverage.Pasted {
		a.out.Coverage(slug, coverage)
	}
	return nil
}

func (a *app) confirm(ctx context.Context, slug string, names []string) error {
	for _, name := range names {
		kept, err := author.Confirm(ctx, a.library, slug, name)
		if err != nil {
			return err
		}
		a.out.Printf("kept %s as %s, in %s; failing it is a rejection\n", report.Safe(name), kept, report.Safe(a.library.Shown(path.Join("cases", slug, problem.ConfirmedFile))))
	}
	return nil
}

// loadToJudge is load, after generating the cases of a problem that awaits them.
func (a *app) loadToJudge(ctx context.Context, e *engine.Engine, ref string) (*problem.Problem, error) {
	p, err := a.load(ctx, ref)
	if err != nil || !p.AwaitsCases() {
		return p, err
	}
	a.completing.Lock()
	defer a.completing.Unlock()
	if !a.completed[p.Slug] {
		show, done := a.generating(p.Slug)
		err := author.Complete(ctx, e, a.library, p, show)
		if done(); ctx.Err() != nil {
			return nil, ctx.Err()
		} else if engine.Refused(err) {
			return nil, err
		}
		a.completed[p.Slug] = true // one that failed is judged on its examples, and says so
		a.warn(err)
	}
	a.forget()
	return a.load(ctx, ref)
}
