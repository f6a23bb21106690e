package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/face/cli/keys"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// seat is what start, review, watch and mock share: an engine, a choice of
// language and problems, and the work in hand.
type seat struct {
	*app
	flags    engineFlags
	filter   practice.Filter
	language string
	noWatch  bool

	engine  *engine.Engine
	problem *problem.Problem
	file    string           // a name in the workspace
	sitting *history.Sitting // nil without a history
	mock    *history.Mock    // nil outside one
}

func (a *app) newSeat(command *cobra.Command) *seat {
	d := &seat{app: a}
	d.flags.add(command)
	addFilter(command, &d.filter)
	a.addLanguage(command, &d.language, "write in this `language`, now and from now on")
	command.Flags().BoolVar(&d.noWatch, "no-watch", false, "set up the file and return, as it does outside a terminal")
	return d
}

// next sets up whatever is best to do after the problem in hand, if any.
func (d *seat) next(ctx context.Context) error {
	standings, err := d.standings(ctx, d.filter)
	if err != nil {
		return err
	}
	var except string
	if d.problem != nil {
		except = d.problem.Slug
	}
	course, err := d.coach.Course(ctx, standings)
	d.warn(err)
	next, why := practice.Next(standings, except, course)
	if next == nil {
		return fault.Cannot("no problem is left to start, and no review is due").Hintf("`judge review SLUG` brings one back early")
	}
	d.catalog.Forget()
	p, err := d.catalog.Load(ctx, next.Slug)
	if err != nil {
		return err
	}
	d.out.Printf("%s\n\n", d.out.Faint("Picked "+report.Safe(next.Slug+": "+why)+"."))
	before := *d
	d.problem = p
	if err = d.begin(ctx, next.Due); err != nil {
		d.problem, d.file = before.problem, before.file
	}
	return err
}

// begin prepares the problem's file, shows the statement and starts the clock.
func (d *seat) begin(ctx context.Context, review bool) error {
	language, err := d.chooseLanguage(ctx, d.problem.Slug, review)
	if err != nil {
		return err
	}
	begun, err := d.desk(d.engine).Begin(ctx, d.problem, language, review)
	if err != nil {
		return err
	}
	d.file, d.sitting = begun.File, begun.Sitting
	if err := d.showProblem(ctx, d.problem); err != nil {
		return err
	}
	d.out.Printf("\n")
	if d.warn(begun.Unrecorded); begun.Unrecorded == nil && d.language != "" {
		d.warn(d.coach.RememberLanguage(ctx, language))
	}
	switch file, again := d.out.Bold(report.Safe(d.library.Shown(d.file))), d.command("review", d.problem.Slug); {
	case begun.Due:
		d.out.Printf("This is due for review, which `%s` begins from a blank starter.\nWork on %s as it is does not count as one.\n", again, file)
	case begun.Blank:
		d.out.Printf("Open %s in your editor, and fill it in.\n", file)
	case d.sitting != nil && !d.sitting.Open():
		d.out.Printf("You have solved this, and %s is as you left it.\n`%s` begins it again from a blank starter.\n", file, again)
	default:
		d.out.Printf("Carry on in %s, which is as you left it.\n", file)
	}
	d.sayKept(begun.Kept)
	return nil
}

// chooseLanguage takes the one asked for, or else the desk's choice.
func (d *seat) chooseLanguage(ctx context.Context, slug string, review bool) (language *lang.Language, err error) {
	if err := d.ready(ctx); err != nil {
		return nil, err
	}
	if d.language != "" {
		if language, err = d.languages.Named(d.language); err != nil {
			return nil, err
		}
	} else if language = d.desk(d.engine).Language(ctx, slug, review); language == nil {
		if language, err = d.desk(d.engine).FirstLanguage(ctx); err == nil {
			d.log.Printf("%s\n\n", d.log.Faint("Using "+report.Safe(language.Name)+"; --lang chooses another language, and is remembered."))
		}
		return language, err
	}
	_, err = d.engine.Builder.Toolchain(ctx, language)
	if _, missing := errors.AsType[*lang.MissingError](err); missing {
		d.warn(err)
	}
	return language, nil
}

// ready opens the engine, once.
func (d *seat) ready(ctx context.Context) (err error) {
	if d.engine == nil {
		if d.engine, err = d.openEngine(ctx, d.flags); err == nil {
			d.engine.Builder.KeepLoaded()
		}
	}
	return err
}

// attended reports whether someone is there to watch.
func (d *seat) attended() bool { return !d.noWatch && d.out.Terminal && keys.IsTerminal(d.Stdin) }

// work watches the file, or else says how to have it judged.
func (d *seat) work(ctx context.Context) error {
	if d.attended() {
		return d.watch(ctx)
	}
	d.out.Printf("`%s` judges it, and `%s` does so at each save.\n", d.command("run", d.library.Shown(d.file)), d.command("watch"))
	return nil
}
