// Package cli turns a command line into work and an exit code. It holds flags
// and wiring; the work is done below it.
package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"chalkboard/judge/internal/assess/batch"
	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/shell"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/languages"
	"chalkboard/judge/internal/library/icpc"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/desk"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/problem"
)

// Process is what the judge is started with.
type Process struct {
	Args           []string // with the program's name first
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Library        workspace.Embedded
	Version        string
}

// app is what the commands share.
type app struct {
	Process
	out, log  *report.Printer
	library   problem.Library
	languages *lang.Registry
	coach     *practice.Coach
	packages  *icpc.Loader
	checker   string // --checker
	box       *sandbox.Sandbox

	mutex    sync.Mutex
	problems map[string]*problem.Problem

	completing sync.Mutex
	completed  map[string]bool // the problems whose awaited cases were tried
}

// openWorkspace takes the paths that may hold submissions, for they must not configure it.
func (a *app) openWorkspace(judged []string) error {
	dir, err := os.Getwd()
	if err != nil {
		return err
	}
	a.library = problem.Library{Workspace: workspace.Find(dir, a.Library), IsSource: func(name string) bool {
		_, known := a.languages.ForFile(name)
		return known
	}}
	if cache, err := os.UserCacheDir(); err == nil {
		a.library.Stash = filepath.Join(cache, "chalkboard", "inputs")
	}
	for _, path := range judged {
		if batch.Is(a.library, path) {
			a.library.Distrust(path)
		}
	}
	a.languages, err = languages.Load(a.library.Workspace)
	if a.warnIgnored(); err != nil {
		return err
	}
	a.packages = &icpc.Loader{Languages: a.languages, Warn: a.warn}
	a.coach = practice.New(a.library, a.languages)
	return nil
}

// load reads a problem once. A command that outlives edits calls forget.
func (a *app) load(ctx context.Context, ref string) (*problem.Problem, error) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if p := a.problems[ref]; p != nil {
		return p, nil
	}
	p, err := a.read(ctx, ref)
	a.warnIgnored()
	if err != nil {
		return nil, err
	}
	a.problems[ref] = p
	return p, nil
}

// forget drops the loaded problems, and the generated inputs that they hold.
func (a *app) forget() {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	clear(a.problems)
}

// openEngine starts the sandbox, which Main closes. A command calls it once.
func (a *app) openEngine(ctx context.Context, flags engineFlags) (*engine.Engine, error) {
	const maxJobs = 256
	if flags.jobs < 1 || flags.jobs > maxJobs {
		return nil, fault.Input("--jobs must be from 1 to %d", maxJobs)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, fault.Cannot("there is no folder for the build cache: %v", err).Hintf("set HOME or XDG_CACHE_HOME")
	}
	if a.box, err = sandbox.Open(ctx, sandbox.Level(flags.sandbox)); err != nil {
		if errors.Is(err, sandbox.ErrUnavailable) {
			err = fault.Cannot("%v", err).Hintf("`judge doctor` says what this machine offers; --sandbox auto takes the best of it")
		}
		return nil, err
	}
	a.completed = map[string]bool{}
	e := &engine.Engine{
		Sandbox: a.box, Languages: a.languages, Jobs: flags.jobs, Checks: engine.Checks(flags.checks), Timings: filepath.Join(cache, "chalkboard", "limits"),
		Memories: filepath.Join(cache, "chalkboard", "references"), Origin: a.coach.Origin,
		Builder: lang.NewBuilder(a.box, filepath.Join(cache, "chalkboard"), a.privateFolders()),
	}
	e.Load = func(ctx context.Context, ref string) (*problem.Problem, error) { return a.loadToJudge(ctx, e, ref) }
	return e, nil
}

// desk returns the user's desk. e may be nil where no code is run.
func (a *app) desk(e *engine.Engine) *desk.Desk { return desk.ForLearner(e, a.coach) }

// privateFolders lists what no solution may read, even below a system folder.
func (a *app) privateFolders() []string {
	folders := []string{a.library.Path("problems"), a.library.Path("cases"), a.library.Path("solutions")}
	home, _ := os.UserHomeDir() // with no home there is none to hide
	for _, folder := range []string{a.library.Root, home} {
		// A top-level folder, such as /usr, holds the toolchains themselves.
		if filepath.IsAbs(folder) && filepath.Dir(filepath.Dir(folder)) != filepath.Dir(folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

// warn shows an error that stops nothing. It may be nil.
func (a *app) warn(err error) {
	if err != nil {
		a.log.Warning(err)
	}
}

// command words a command of the judge as the user can type it.
func (a *app) command(words ...string) string {
	return report.Safe(shell.Quote(append([]string{a.self()}, words...)...))
}

// self names this program as the user can type it: a checkout's is not on PATH.
func (a *app) self() string {
	if found, err := exec.LookPath(filepath.Base(a.Args[0])); err == nil && found == a.Args[0] {
		return filepath.Base(found)
	}
	return a.Args[0]
}
