package cli

import (
	"context"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/spec/problem"
)

func (a *app) hintCommand() *cobra.Command {
	return a.problemCommand("hint", "Give one more hint", func(ctx context.Context, p *problem.Problem) error {
		return a.hint(ctx, p, "`"+a.command("explain", p.Slug)+"`")
	})
}

// hint shows the next hint, or all again once none is left. explain names the way to the editorial.
func (a *app) hint(ctx context.Context, p *problem.Problem, explain string) error {
	hints, err := a.learner.Hint(ctx, p)
	if err != nil {
		return err
	}
	var from int
	if hints.New {
		from = len(hints.Shown) - 1
	}
	if a.out.Hints(hints.Shown, from, hints.Total); len(hints.Shown) == hints.Total {
		a.out.Printf("%s\n", a.out.Faint("There are no more hints; "+explain+" shows the editorial."))
	}
	return nil
}

func (a *app) explainCommand() *cobra.Command {
	var name string
	command := a.problemCommand("explain", "Show the editorial and a reference solution", func(ctx context.Context, p *problem.Problem) error {
		return a.explain(ctx, p, name)
	})
	a.addLanguage(command, &name, "show the reference in this `language`, if there is one")
	return command
}

func (a *app) explain(ctx context.Context, p *problem.Problem, language string) error {
	x, err := a.learner.Explain(ctx, p, language)
	if err != nil {
		return err
	}
	a.warn(x.Unrecorded)
	if a.out.Markdown(x.Editorial); x.Reference != nil {
		a.out.Printf("\n%s\n", a.out.Bold(report.Safe(x.Reference.Path)))
		a.out.Source(x.Reference.Source)
	}
	return nil
}
