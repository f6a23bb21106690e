package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/practice/keys"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/report"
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
	d.forget()
	p, err := d.load(ctx, next.Slug)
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
	language, err := d.chooseLanguage(ctx)
	if err != nil {
		return err
	}
	var kept string
	if review {
		if kept, err = d.coach.Review(ctx, d.problem, language); err != nil {
			return err
		}
	}
	var created bool
	if d.file, created, err = d.coach.WriteStarter(d.problem, language); err != nil {
		return err
	}
	if err := d.showProblem(ctx, d.problem); err != nil {
		return err
	}
	d.out.Printf("\n")
	start := d.coach.Resume
	if created {
		start = d.coach.Start
	}
	if d.sitting, err = start(ctx, d.problem.Slug); err == nil && d.language != "" {
		err = d.coach.RememberLanguage(ctx, language)
	}
	d.warn(err)
	switch file := d.out.Bold(report.Safe(d.library.Shown(d.file))); {
	case created || kept != "":
		d.out.Printf("Open %s in your editor, and fill it in.\n", file)
	case d.sitting != nil && !d.sitting.Open():
		d.out.Printf("You have solved this, and %s is as you left it.\n`%s` begins it again from a blank starter.\n", file, d.command("review", d.problem.Slug))
	default:
		d.out.Printf("Carry on in %s, which is as you left it.\n", file)
	}
	d.sayKept(kept)
	return nil
}

// chooseLanguage takes the one asked for, or that of work already begun, or the
// one remembered, or else the first choice or whatever is installed.
func (d *seat) chooseLanguage(ctx context.Context) (language *lang.Language, err error) {
	if err := d.ready(ctx); err != nil {
		return nil, err
	}
	if d.language != "" {
		if language, err = d.languages.Named(d.language); err != nil {
			return nil, err
		}
	} else if d.problem != nil {
		language = d.coach.BegunIn(d.problem.Slug)
	}
	if language == nil {
		language, _ = d.coach.Language(ctx) // starting the clock warns of a history that cannot be read
	}
	if language != nil {
		_, err := d.engine.Builder.Toolchain(ctx, language)
		if _, missing := errors.AsType[*lang.MissingError](err); missing {
			d.warn(err)
		}
		return language, nil
	}
	for _, language := range d.languages.ByChoice() {
		if _, err := d.engine.Builder.Toolchain(ctx, language); err == nil {
			d.log.Printf("%s\n\n", d.log.Faint("Using "+report.Safe(language.Name)+"; --lang chooses another language, and is remembered."))
			return language, nil
		}
	}
	return nil, fault.Cannot("no language is installed").Hintf("`judge doctor` says what to install")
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
