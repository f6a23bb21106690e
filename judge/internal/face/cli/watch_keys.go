package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"chalkboard/judge/internal/analyse/stress"
	"chalkboard/judge/internal/face/report"
)

func (w *watcher) prompt(ctx context.Context) {
	if w.mock != nil {
		w.out.Prompt(report.Clock(time.Until(w.mock.Deadline))+" left", "debug", "problem", "next", "finish", "quit")
		return
	}
	var clock []string
	// It is read each time, since the page may have moved it. Starting it warned of any error.
	if s, _ := w.learner.Sitting(ctx, w.problem.Slug); s != nil && s.Timed {
		clock = append(clock, report.Clock(w.learner.Elapsed(s)))
		if w.problem.Minutes > 0 {
			clock = append(clock, fmt.Sprintf("%d:00", w.problem.Minutes))
		}
	}
	w.out.Prompt(strings.Join(clock, "/"), append(w.settlements(), "hint", "debug", "stress", "growth", "editorial", "problem", "next", "quit")...)
}

func (w *watcher) press(ctx context.Context, key byte) {
	const ctrlD = 4
	var err error
	switch w.out.EraseLine(); {
	case key == 'q' || key == ctrlD:
		w.ending = errQuit
		return
	case key == 'f' && w.mock != nil:
		w.ending = errFinish
		return
	case key == 'n':
		w.advance(ctx)
		return
	case key == 'p':
		w.out.ClearScreen()
		err = w.showProblem(ctx, w.problem)
	case key == 'h':
		err = w.hint(ctx, w.problem, "e")
	case key == 'e':
		language, _ := w.languages.ForFile(w.file)
		err = w.explain(ctx, w.problem, language.ID)
	case w.done != nil && (key == 'd' || key == 's' || key == 'g'):
		w.queued = key
		return
	case key == 'd':
		err = w.debugger(ctx)
	case key == 's' || key == 'g':
		w.investigate(ctx, key)
		return
	default:
		w.settle(ctx, key)
		return
	}
	if err != nil {
		w.out.Error(err)
	}
	w.out.Printf("\n")
}

// debugger hands the terminal to a debugger until that ends. Saves wait meanwhile.
func (w *watcher) debugger(ctx context.Context) error {
	job, err := w.job(ctx, w.library.Shown(w.file))
	if err != nil {
		return err
	}
	err = w.typing(func() error { return w.debugJob(ctx, job, debugFlags{}) })
	if _, reported := errors.AsType[exitCode](err); reported || ctx.Err() != nil {
		return nil
	}
	return err
}

// investigate looks for a small failing input (s), or measures growth (g).
func (w *watcher) investigate(ctx context.Context, key byte) {
	file := w.library.Shown(w.file)
	w.spawn(ctx, func(running context.Context) func() {
		job, err := w.job(ctx, file)
		if err == nil && key == 's' {
			err = w.stressJob(running, job, stressFlags{options: stress.Options{Seed: freshSeed()}})
			w.catalog.Forget() // it may have saved a case
		} else if err == nil {
			err = w.growthJob(running, job)
		}
		return func() {
			if _, reported := errors.AsType[exitCode](err); err != nil && !reported && ctx.Err() == nil {
				w.out.Error(err)
			}
			w.out.Printf("\n")
		}
	})
}

// advance moves to the next problem: of the mock, or the best to do.
func (w *watcher) advance(ctx context.Context) {
	w.stop()
	w.out.ClearScreen()
	var err error
	if left := w.problem.Slug; w.mock != nil {
		err = w.turnTo(ctx, (taskIndex(w.mock, w.problem.Slug)+1)%len(w.mock.Tasks))
	} else if err = w.next(ctx); err == nil {
		w.warn(w.learner.Pause(ctx, left))
	}
	if err != nil {
		w.out.Error(err)
		return
	}
	w.follow(ctx)
}
