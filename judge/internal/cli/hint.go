package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/report"
)

func (a *app) hintCommand() *cobra.Command {
	return a.problemCommand("hint", "Give one more hint", func(ctx context.Context, p *problem.Problem) error {
		return a.hint(ctx, p, "`"+a.command("explain", p.Slug)+"`")
	})
}

// hint shows the next hint, or all again once none is left. explain names the way to the editorial.
func (a *app) hint(ctx context.Context, p *problem.Problem, explain string) error {
	seen, err := a.coach.Hints(ctx, p)
	if err != nil {
		return err
	}
	hints, err := a.coach.NextHint(ctx, p)
	if err != nil {
		return err
	}
	if len(seen) == len(hints) {
		seen = nil
	}
	if a.out.Hints(hints, len(seen), len(p.Hints)); len(hints) == len(p.Hints) {
		a.out.Printf("%s\n", a.out.Faint("There are no more hints; "+explain+" shows the editorial."))
	}
	return nil
}

func (a *app) explainCommand() *cobra.Command {
	var name string
	command := a.problemCommand("explain", "Show the editorial and a reference solution", func(ctx context.Context, p *problem.Problem) (err error) {
		language, _ := a.coach.Language(ctx) // explain warns of a history that cannot be read
		if name != "" {
			if language, err = a.languages.Named(name); err != nil {
				return err
			}
		}
		return a.explain(ctx, p, language)
	})
	a.addLanguage(command, &name, "show the reference in this `language`, if there is one")
	return command
}

func (a *app) explain(ctx context.Context, p *problem.Problem, preferred *lang.Language) error {
	references, err := a.coach.Readable(ctx, p)
	if err != nil {
		return err
	}
	if strings.TrimSpace(p.Editorial) == "" && len(references) == 0 {
		return fault.Cannot("%s has no editorial and no reference", p.Slug).Hintf("they go in problems/%s/, as editorial.md and in reference/", p.Slug)
	}
	err = a.coach.Explain(ctx, p.Slug)
	if fault.IsInput(err) {
		return err
	}
	a.warn(err)
	if a.out.Markdown(p.Editorial); len(references) == 0 {
		return nil
	}
	best := a.coach.BestToRead(references, preferred)
	a.out.Printf("\n%s\n", a.out.Bold(report.Safe(best.Path)))
	a.out.Source(best.Source)
	return nil
}
