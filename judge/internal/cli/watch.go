package cli

import (
	"context"
	"errors"
	"path"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/growth"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/keys"
	"chalkboard/judge/internal/practice/saves"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/report"
	"chalkboard/judge/internal/verdict"
	"chalkboard/judge/internal/workspace"
)

func (a *app) watchCommand() *cobra.Command {
	var named string
	d := &desk{app: a}
	command := a.problemCommand("watch", "Judge a problem's files each time you save one", func(ctx context.Context, p *problem.Problem) error {
		files, err := a.library.Candidates(p.Slug)
		if err != nil {
			return err
		} else if len(files) == 0 {
			return fault.Cannot("%s has no solution to watch", p.Slug).Hintf("`judge start %s` writes the starter", p.Slug)
		}
		d.problem = p
		if !a.library.IsSource(named) {
			named = workspace.Newest(files)
		}
		d.file, _ = a.library.Name(named)
		if err := d.ready(ctx); err != nil {
			return err
		}
		d.sitting, err = a.coach.Resume(ctx, p.Slug)
		a.warn(err)
		a.out.Printf("Watching %s\n", report.Safe(a.library.Shown("solutions/"+p.Slug)))
		return d.watch(ctx)
	})
	command.Use = "watch [SLUG | FILE]"
	command.PreRun = func(_ *cobra.Command, args []string) {
		if len(args) > 0 {
			named = args[0]
		}
	}
	d.flags.add(command)
	return command
}

// watcher judges the desk's file at each save, and answers keys. One task runs
// at a time, beside the loop; all else happens in the loop.
type watcher struct {
	*desk
	saved, casesSaved <-chan string
	unwatch           context.CancelFunc
	lastFailed        string

	cancel context.CancelFunc
	done   chan func() // nil when idle; a task sends what the loop is to do next
	queued byte        // a key that waits for the task
	ending error       // why the loop ends
}

// Ways for the loop to end that are nobody's failure.
var (
	errQuit   = errors.New("quit")
	errFinish = errors.New("the mock is over")
)

// watch runs until the user quits, or a mock ends, and then gives its debrief.
func (d *desk) watch(ctx context.Context) error {
	w := &watcher{desk: d}
	err := w.loop(ctx)
	if errors.Is(err, errFinish) {
		return d.debrief(ctx, "text")
	}
	if d.mock != nil {
		d.out.Printf("The interview's clock runs on. `%s` takes you back.\n", d.command("mock"))
	} else if d.pause(ctx); d.sitting.Open() {
		d.out.Printf("The clock is paused. `%s` carries on.\n", d.command("start", d.problem.Slug))
	}
	if errors.Is(err, errQuit) {
		return nil
	}
	return err
}

func (d *desk) pause(ctx context.Context) {
	if d.sitting.Open() {
		d.warn(d.coach.Pause(context.WithoutCancel(ctx), d.problem.Slug))
	}
}

func (w *watcher) loop(ctx context.Context) error {
	pressed, restore := keys.Listen(w.Stdin)
	defer restore()
	defer func() { w.stop(); w.unwatch(); w.out.EraseLine() }()
	if mock, _ := w.coach.Running(ctx); mock.Task(w.problem.Slug) != nil { // starting the clock warned of any error
		w.mock = mock
	}
	var deadline <-chan time.Time
	if w.mock != nil {
		deadline = time.After(time.Until(w.mock.Deadline))
	}
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	for w.follow(ctx); w.ending == nil; {
		if w.done == nil && w.out.Terminal {
			w.prompt()
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-deadline:
			return errFinish
		case <-tick.C:
			// Timers stand still while a laptop sleeps; the deadline does not.
			if w.mock != nil && time.Now().After(w.mock.Deadline) {
				return errFinish
			}
		case name := <-w.saved:
			w.stop()
			w.file = path.Join("solutions", w.problem.Slug, name)
			w.judge(ctx, true)
		case <-w.casesSaved:
			w.forget()
		case then := <-w.done:
			w.cancel()
			w.done = nil
			then()
			if key := w.queued; key != 0 {
				w.queued = 0
				w.press(ctx, key)
			}
		case key := <-pressed:
			w.press(ctx, key)
		}
	}
	return w.ending
}

// follow turns to the desk's problem, and judges any work that is already there.
func (w *watcher) follow(ctx context.Context) {
	if w.unwatch != nil {
		w.unwatch()
	}
	var watching context.Context
	watching, w.unwatch = context.WithCancel(ctx)
	w.saved = saves.Watch(watching, w.library.Path("solutions/"+w.problem.Slug), w.library.IsSource)
	w.casesSaved = saves.Watch(watching, w.library.Path("cases/"+w.problem.Slug), func(string) bool { return true })
	go w.engine.Preload(watching, w.problem, w.file)
	w.lastFailed = ""
	if attempts, _ := w.coach.Attempts(ctx, w.problem.Slug, 1); len(attempts) > 0 { // only the order of the cases depends on it
		w.lastFailed = attempts[0].FailedCase
	}
	w.judge(ctx, false)
}

// spawn starts a task, in place of any other.
func (w *watcher) spawn(ctx context.Context, task func(context.Context) (then func())) {
	w.stop()
	ctx, w.cancel = context.WithCancel(ctx)
	done := make(chan func(), 1)
	w.done = done
	go func() { done <- task(ctx) }()
}

// stop cancels the task, and drops its outcome.
func (w *watcher) stop() {
	if w.done != nil {
		w.cancel()
		<-w.done
		w.done, w.queued = nil, 0
	}
}

func (w *watcher) judge(ctx context.Context, saved bool) {
	if saved {
		w.out.ClearScreen()
	}
	file := w.library.Shown(w.file)
	job, err := w.fileJob(file, w.problem.Slug)
	if err != nil {
		w.out.Error(err)
		return
	}
	if language, _ := w.languages.ForFile(file); practice.Blank(w.problem, language, job.Solution.Source) {
		w.out.Printf("%s is blank. It is judged each time you save it.\n\n", report.Safe(path.Base(w.file)))
		return
	}
	w.out.Printf("%s  %s\n\n", w.out.Bold(report.Safe(w.problem.Title)), w.out.Faint(report.Safe(file)))
	job.First = []string{w.lastFailed}
	w.coach.Restrict(ctx, &job)
	early := map[string]bool{}
	for _, c := range w.problem.Cases {
		if c.Sample || c.Name == w.lastFailed {
			early[c.Name] = true
		}
	}
	w.spawn(ctx, func(running context.Context) func() {
		progress := report.NewProgress(w.out)
		result, err := w.engine.Judge(running, job, func(event engine.Event) {
			if c := event.Case; c != nil && c.Verdict == verdict.AC && early[c.Name] && !job.SamplesOnly {
				delete(early, c.Name)
				progress.Clear()
				w.out.EarlyPass(c.Name == job.First[0], len(early) == 0)
			}
			progress.Event(event)
		})
		progress.Clear()
		return func() { w.judged(ctx, job, result, err) }
	})
}

func (w *watcher) judged(ctx context.Context, job engine.Job, result *engine.Result, err error) {
	if err != nil {
		if ctx.Err() == nil {
			w.out.Error(err)
		}
		return
	}
	if failed := result.FirstFailure(); failed != nil {
		w.lastFailed = failed.Name
	} else if result.Verdict == verdict.AC {
		w.lastFailed = ""
	}
	w.out.Watched(result, job.SamplesOnly)
	recorded, err := w.coach.Record(context.WithoutCancel(ctx), job, result)
	if w.warn(err); err != nil {
		return
	}
	// The history was readable a moment ago, and what follows is only shown.
	w.sitting, _ = w.coach.Sitting(ctx, w.problem.Slug)
	if recorded != nil && recorded.Solved != nil {
		standings, _ := w.coach.Standings(ctx)
		if i := slices.IndexFunc(standings, func(s practice.Standing) bool { return s.Slug == job.Problem && s.LastSolve != nil }); i >= 0 {
			w.out.Solved(standings[i], time.Now())
			w.out.Printf("Press g to see how it scales, or n for the next problem.\n\n")
		}
	} else if hints, _ := w.coach.Hints(ctx, w.problem); len(hints) > 0 && result.Verdict != verdict.AC {
		w.out.Hints(hints, 0, len(w.problem.Hints))
		w.out.Printf("\n")
	}
	if result.Verdict == verdict.AC && w.problem.Growth != nil && w.problem.Growth.Demanded {
		w.spawn(ctx, func(running context.Context) func() {
			result.Slower = growth.Shortfall(running, w.engine, job, result)
			return func() { w.out.Slower(result) }
		})
	}
}
