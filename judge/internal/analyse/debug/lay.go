package debug

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/spec/casefile"
)

// Request is a solution and the input to run it on.
type Request struct {
	Job      engine.Job
	Name     string // of the case
	Input    string
	Expected string
	Crashed  bool      // when it was judged
	Debugger *Debugger // nil leaves out the script that starts one
}

// Lay returns a run for each process that the input takes: one, or two for a
// round trip whose first half works. The error may be a *lang.CompileError.
func Lay(ctx context.Context, e *engine.Engine, request Request) ([]*Run, error) {
	p := request.Job.Problem
	if p.Interactive() {
		return nil, fault.Cannot("%s is interactive, so there is no input to replay in a debugger", p.Slug).Hintf("`judge run` shows the transcript of a failing case")
	}
	request.Job.JudgeStarter, request.Job.Cold = true, true
	runner, err := e.Prepare(ctx, p, request.Job.Solution, request.Job.Options)
	if err != nil {
		return nil, err
	}
	defer runner.Close()
	s, err := newScene(runner, request)
	if err != nil {
		return nil, err
	}
	trip := runner.As == driver.Function && p.Signature.RoundTrip != nil
	inputs, err := stdins(ctx, e, runner, request, trip)
	if err != nil {
		return nil, err
	}
	var runs []*Run
	stops := s.Stops
	for i, input := range inputs {
		run := &Run{As: runner.As}
		if trip && i < len(stops) {
			s.Stops, run.Half = stops[i:i+1], stops[i].Name
		}
		if run.files, err = s.files(input); err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	return runs, nil
}

// stdins returns what each process reads. The first half of a round trip is run,
// in the sandbox, since its result is what the second reads.
func stdins(ctx context.Context, e *engine.Engine, runner *engine.Runner, request Request, trip bool) (inputs []string, err error) {
	if solution := request.Job.Solution; trip {
		solution.Source = WithoutPauses(runner.Language, solution.Source)
		if runner, err = e.Prepare(ctx, runner.Problem, solution, request.Job.Options); err != nil {
			return nil, err
		}
		defer runner.Close()
	}
	_, err = runner.Exchange(casefile.Data{Text: request.Input}, func(stdin casefile.Data) (kind.Execution, error) {
		if inputs = append(inputs, stdin.Text); trip && len(inputs) == 1 {
			return runner.Capture(ctx, stdin, runner.Program.Command(runner.Limits))
		}
		return kind.Execution{}, nil
	})
	return inputs, err
}

// ownFile returns the user's file by its absolute path, with its bytes.
func ownFile(shown string) (string, []byte, error) {
	path, err := filepath.Abs(shown)
	if err != nil {
		return "", nil, err
	} else if strings.ContainsFunc(path, unicode.IsControl) {
		return "", nil, fault.Input("a debugger cannot be given the path %q", path).Hintf("rename it")
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", nil, fault.Cannot("only a file on disk can be debugged: %v", err)
	}
	return path, data, nil
}

func newScene(runner *engine.Runner, request Request) (s *scene, err error) {
	l, built := runner.Language, runner.Program
	s = &scene{Request: request, Language: l, Toolchain: built.Toolchain, Program: runner.As == driver.Program, Title: runner.Problem.Slug + ": " + request.Name}
	if s.recipe, err = recipeOf(l); err != nil {
		return nil, err
	}
	if s.File, s.saved, err = ownFile(request.Job.Solution.Path); err != nil {
		return nil, err
	}
	if s.sources, err = runner.Sources(); err != nil {
		return nil, err
	}
	if s.Stops, err = driver.Stops(l, workspace.Text(s.saved), runner.Problem.Signature, runner.As); err != nil {
		return nil, err
	}
	own := &s.sources.Files[0]
	if l.Hooks.Reword != nil { // the judge rewrote the source so that it compiles, and the debugger needs that text
		if own.Data, err = os.ReadFile(filepath.Join(built.Dir, own.Path)); err != nil {
			return nil, err
		}
	}
	own.Data = edited(l, own.Data, s.recipe.Edits)
	if s.recipe.KeepName {
		name := "own/" + filepath.Base(s.File)
		if s.sources.Main == own.Path {
			s.sources.Main = name
		}
		own.Path = name
	}
	s.Main, s.Copy = s.sources.Main, own.Path
	s.Vars = map[string]string{}
	if l.Hooks.Describe != nil {
		if s.Vars, err = l.Hooks.Describe(s.sources); err != nil {
			return nil, err
		}
	}
	maps.Copy(s.Vars, s.Toolchain.Vars)
	s.Vars["tool"], s.Vars["home"] = s.Toolchain.Path, s.Toolchain.Home
	return s, nil
}
