package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/face/cli/keys"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// exercise is the problem that start, review, watch or mock has set before the
// learner, with the flags that choose it and its language.
type exercise struct {
	*app
	filter   practice.Filter
	language string
	noWatch  bool

	problem *problem.Problem
	file    string         // a name in the workspace
	mock    *practice.Mock // nil outside one
}

func (a *app) newExercise(command *cobra.Command) *exercise {
	x := &exercise{app: a}
	a.addEngineFlags(command)
	addFilter(command, &x.filter)
	a.addLanguage(command, &x.language, "write in this `language`, now and from now on")
	command.Flags().BoolVar(&x.noWatch, "no-watch", false, "set up the file and return, as it does outside a terminal")
	return x
}

// next sets up whatever is best to do after the problem in hand, if any.
func (x *exercise) next(ctx context.Context) error {
	standings, err := x.standings(ctx, x.filter)
	if err != nil {
		return err
	}
	var except string
	if x.problem != nil {
		except = x.problem.Slug
	}
	course, err := x.learner.Course(ctx, standings)
	x.warn(err)
	next := practice.Next(standings, except, course)
	if next == nil {
		return fault.Cannot("no problem is left to start, and no review is due").Hintf("`judge review SLUG` brings one back early")
	}
	x.catalog.Forget()
	p, err := x.catalog.Load(ctx, next.Slug)
	if err != nil {
		return err
	}
	x.out.Printf("%s\n\n", x.out.Faint("Picked "+report.Safe(next.Slug+": "+next.Why)+"."))
	before := *x
	x.problem = p
	if err = x.begin(ctx, next.Due); err != nil {
		x.problem, x.file = before.problem, before.file
	}
	return err
}

// begin prepares the problem's file, shows the statement and starts the clock.
func (x *exercise) begin(ctx context.Context, review bool) error {
	language, err := x.chooseLanguage(ctx, x.problem.Slug, review)
	if err != nil {
		return err
	}
	begun, err := x.learner.Begin(ctx, x.problem, language, review)
	if err != nil {
		return err
	}
	x.file = begun.File
	if err := x.showProblem(ctx, x.problem); err != nil {
		return err
	}
	x.out.Printf("\n")
	if x.warn(begun.Unrecorded); begun.Unrecorded == nil && x.language != "" {
		x.warn(x.learner.RememberLanguage(ctx, language))
	}
	switch file, again := x.out.Bold(report.Safe(x.library.Shown(x.file))), x.command("review", x.problem.Slug); {
	case begun.Due:
		x.out.Printf("This is due for review, which `%s` begins from a blank starter.\nWork on %s as it is does not count as one.\n", again, file)
	case begun.Blank:
		x.out.Printf("Open %s in your editor, and fill it in.\n", file)
	case begun.Sitting != nil && !begun.Sitting.Open():
		x.out.Printf("You have solved this, and %s is as you left it.\n`%s` begins it again from a blank starter.\n", file, again)
	default:
		x.out.Printf("Carry on in %s, which is as you left it.\n", file)
	}
	x.sayKept(begun.Kept)
	return nil
}

// chooseLanguage takes the one asked for, or else the learner's usual one.
func (x *exercise) chooseLanguage(ctx context.Context, slug string, review bool) (language *lang.Language, err error) {
	if err := x.openOwnEngine(ctx); err != nil {
		return nil, err
	}
	if x.language != "" {
		if language, err = x.languages.Named(x.language); err != nil {
			return nil, err
		}
	} else if language = x.learner.Language(ctx, slug, review); language == nil {
		if language, err = x.learner.FirstLanguage(ctx); err == nil {
			x.log.Printf("%s\n\n", x.log.Faint("Using "+report.Safe(language.Name)+"; --lang chooses another language, and is remembered."))
		}
		return language, err
	}
	_, err = x.learner.Engine.Builder.Toolchain(ctx, language)
	if _, missing := errors.AsType[*lang.MissingError](err); missing {
		x.warn(err)
	}
	return language, nil
}

// interactive reports whether someone is there to watch.
func (x *exercise) interactive() bool {
	return !x.noWatch && x.out.Terminal && keys.IsTerminal(x.Stdin)
}

// work watches the file, or else says how to have it judged.
func (x *exercise) work(ctx context.Context) error {
	if x.interactive() {
		return x.watch(ctx)
	}
	x.out.Printf("`%s` judges it, and `%s` does so at each save.\n", x.command("run", x.library.Shown(x.file)), x.command("watch"))
	return nil
}
