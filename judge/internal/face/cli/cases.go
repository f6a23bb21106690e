package cli

import (
	"context"
	"errors"
	"path"
	"strings"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/face/cli/keys"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/library/author"
	"chalkboard/judge/internal/spec/problem"
)

func (a *app) casesCommand() *cobra.Command {
	var revision author.Revision
	var reference, input string
	var confirmed []string
	command := &cobra.Command{
		Use:   "cases SLUG...",
		Short: "Generate a problem's cases again, or settle an undecided result",
		Long: `Generate a problem's cases again, and write them to cases/SLUG/generated.yaml.
The flags change what the cases come from, or settle an undecided (UD) result.

This does not list cases. judge show SLUG prints the samples, and
judge run SLUG --format json names each case that ran.`,
		Example: `  judge cases move-zeroes --reference solutions/move-zeroes/solution.py
  judge cases move-zeroes --constraint 'k <= len(nums)'
  judge cases move-zeroes --confirm generate-4-7`,
		Args: func(_ *cobra.Command, slugs []string) error {
			if len(slugs) == 0 {
				return errors.New("name the problem whose cases to generate again; to see its samples, use `judge show SLUG`")
			}
			return nil
		},
		ValidArgsFunction: a.completeSlugs,
		RunE: func(command *cobra.Command, slugs []string) (err error) {
			ctx := command.Context()
			changes := reference != "" || revision.Constraint != "" || revision.Answers != ""
			confirms := len(confirmed) > 0 || command.Flags().Changed("confirm-input")
			switch {
			case len(slugs) > 1 && (changes || confirms):
				return fault.Input("--reference, --constraint, --answers and --confirm are for one problem")
			case revision.For != 0 && revision.Constraint == "":
				return fault.Input("--for goes with --constraint")
			case len(confirmed) > 0:
				return a.confirm(ctx, slugs[0], confirmed)
			}
			_, err = a.openEngine(ctx)
			switch {
			case err != nil:
			case confirms:
				kept, err := a.learner.ConfirmInput(ctx, slugs[0], input)
				if err == nil {
					a.sayConfirmed(slugs[0], "the input", kept)
				}
				return err
			case reference == "-":
				revision.Reference, err = a.pastedReference(ctx, slugs[0])
			default:
				revision.Reference, err = a.readReference(reference)
			}
			for i := 0; err == nil && i < len(slugs); i++ {
				err = a.writeCases(ctx, slugs[i], revision)
			}
			return err
		},
	}
	a.addEngineFlags(command)
	command.Flags().StringVar(&reference, "reference", "", "take the expected answers from the solution in this `file`; - reads a pasted one")
	command.Flags().StringVar(&revision.Constraint, "constraint", "", "a Starlark `expression` that valid inputs satisfy, for a constraint that the judge could not read")
	command.Flags().IntVar(&revision.For, "for", 0, "the `number` of that constraint, if several could not be read")
	command.Flags().StringArrayVar(&confirmed, "confirm", nil, "confirm that the case of this `name` has a valid input, so that failing it counts")
	command.Flags().StringVar(&input, "confirm-input", "", "confirm that this `input` is valid, and keep it as a case")
	addChoice(command, (*string)(&revision.Answers), "answers", "whether only the expected answer is right, or any order of it", string(author.OneAnswer), string(author.AnyOrder))
	for _, change := range []string{"reference", "constraint", "answers"} {
		command.MarkFlagsMutuallyExclusive("confirm", "confirm-input", change)
	}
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

// pastedReference reads a solution from stdin, and works out its language.
func (a *app) pastedReference(ctx context.Context, slug string) (*problem.Solution, error) {
	if !a.library.Has(slug) { // say so before the paste is asked for
		return nil, a.library.Unknown(slug)
	}
	if keys.IsTerminal(a.Stdin) {
		a.log.Printf("Paste an accepted solution, in any language. It is not shown.\nThen press Enter and Ctrl-D.\n")
		defer keys.Conceal(a.Stdin)()
	}
	source, err := interruptible(ctx, a.readStdin)
	switch {
	case err != nil:
		return nil, err
	case strings.TrimSpace(source) == "":
		return nil, fault.Input("nothing was pasted, so nothing was changed")
	}
	return a.learner.Recognise(ctx, slug, source)
}

// generating shows how many cases of a problem are made, until done is called.
func (a *app) generating(slug string) (show func(made int), done func()) {
	progress := report.NewProgress(a.log.Printer)
	return func(made int) { progress.Showf("%s: %s generated", report.Safe(slug), report.Count(made, "case")) }, progress.Clear
}

func (a *app) writeCases(ctx context.Context, slug string, revision author.Revision) error {
	var done func()
	revision.Progress, done = a.generating(slug)
	coverage, err := a.learner.Revise(ctx, slug, revision)
	if done(); err != nil {
		return err
	}
	file := a.library.Shown(path.Join("cases", slug, problem.GeneratedFile))
	if a.out.Printf("wrote %s to %s; the problem has %d\n", report.Count(coverage.Generated, "case"), report.Safe(file), coverage.Total); coverage.Pasted {
		a.out.Coverage(slug, coverage)
	}
	if len(coverage.Dropped) > 0 {
		earlier := a.library.Shown(path.Join("cases", slug, ".earlier"))
		a.out.Printf("These saved cases break a constraint, and are now only in %s: %s\n", report.Safe(earlier), report.Safe(strings.Join(coverage.Dropped, ", ")))
	}
	return nil
}

func (a *app) confirm(ctx context.Context, slug string, names []string) error {
	for _, name := range names {
		kept, err := a.learner.Confirm(ctx, slug, name)
		if err != nil {
			return err
		}
		a.sayConfirmed(slug, name, kept)
	}
	return nil
}

func (a *app) sayConfirmed(slug, what, kept string) {
	file := a.library.Shown(path.Join("cases", slug, problem.ConfirmedFile))
	a.out.Printf("kept %s as %s, in %s; failing it is a rejection\n", report.Safe(what), kept, report.Safe(file))
}
