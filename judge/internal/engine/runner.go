package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/problem"
)

// Runner is a built solution, ready for any number of inputs. Goroutines may share one.
type Runner struct {
	Problem  *problem.Problem
	Language *lang.Language
	As       driver.Mode
	Limits   sandbox.Limits // with the language's factor
	Program  *lang.Program

	engine   *Engine
	solution problem.Solution
	source   []byte
	wrapped  *driver.Wrapped // of a function, once it is wrapped
	options  Options
	trial    *Trial
	factor   float64
	warm     warmStart
	checks   checking
	budget   budget

	limitFrom  string
	validators []*validator

	mutex sync.Mutex
	idle  []*sandbox.Cell
}

// Prepare builds a solution. The error may be a *Skip or a *lang.CompileError.
func (e *Engine) Prepare(ctx context.Context, p *problem.Problem, solution problem.Solution, options Options) (*Runner, error) {
	r, err := e.newRunner(ctx, p, solution, options)
	if err == nil {
		err = r.build(ctx)
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

// LanguageOf returns the language of a file, or says which ones there are.
func LanguageOf(languages *lang.Registry, path string) (*lang.Language, error) {
	if language, ok := languages.ForFile(path); ok {
		return language, nil
	}
	var known []string
	for _, language := range languages.All() {
		known = append(known, language.Name+" ("+strings.Join(language.Extensions, " ")+")")
	}
	return nil, fault.Input("no language has the extension %q", filepath.Ext(path)).At(path, 0).
		Hintf("the languages are %s", strings.Join(known, ", "))
}

func (e *Engine) newRunner(ctx context.Context, p *problem.Problem, solution problem.Solution, options Options) (*Runner, error) {
	if err := e.admit(ctx, p, solution); err != nil {
		return nil, err
	}
	derived, err := e.DeriveLimit(ctx, p, false)
	if err != nil {
		return nil, err
	}
	r, err := e.runnerWithin(p, p.Complete(solution), options, derived.Limit)
	if err == nil {
		r.limitFrom = derived.From
	}
	return r, err
}

// runnerWithin takes a time limit, where 0 is the problem's own.
func (e *Engine) runnerWithin(p *problem.Problem, solution problem.Solution, options Options, limit time.Duration) (*Runner, error) {
	language, err := e.languageOf(solution)
	if err != nil {
		return nil, err
	}
	r := &Runner{Problem: p, Language: language, As: options.As, engine: e, solution: solution, source: workspace.Text(solution.Source), options: options, factor: 1}
	drivable := p.Signature != nil && driver.Supports(language)
	switch {
	case r.As == driver.Function && !drivable:
		return nil, fault.Input("cannot be judged as a function: that needs a problem with a signature, and a language that has a driver").At(solution.Path, 0)
	case !drivable:
		r.As = driver.Program
	case r.As == "":
		r.As = driver.Detect(language, r.source, p.Signature)
	}
	if !p.FixedLimits {
		r.factor = language.TimeFactor
	}
	cpu, memory, output := p.Limits()
	cpu = time.Duration(float64(cmp.Or(limit, cpu)) * r.factor)
	r.Limits = sandbox.Limits{CPU: cpu, Wall: 2*cpu + time.Second, Memory: sandbox.Bytes(memory), Output: sandbox.Bytes(output)}
	return r, nil
}

func (r *Runner) skip(reason string) *Skip {
	return &Skip{Problem: r.Problem.Slug, Solution: r.solution.Path, Role: r.solution.Role, Language: r.Language.ID, Reason: reason}
}

func (r *Runner) build(ctx context.Context) error {
	if reason := cmp.Or(r.solution.Lacks, r.Problem.Refuses(r.Language.ID)); reason != "" {
		return r.skip(reason)
	}
	if r.As == driver.Function && !r.options.JudgeStarter && driver.Untouched(r.Language, r.source, r.Problem.Signature) {
		skip := r.skip("not started")
		skip.NotStarted = true
		return skip
	}
	sources, err := r.Sources()
	if err == nil {
		r.Program, err = r.engine.Builder.Build(ctx, r.Language, sources, lang.Options{Debug: r.options.Debug, Hide: r.Problem.Private})
	}
	if _, rejected := errors.AsType[*lang.CompileError](err); err != nil && !rejected && sandbox.Inherited(sandbox.Limits{}) != "" {
		err = fmt.Errorf("%s: %w", sandbox.Inherited(sandbox.Limits{}), err)
	}
	if rejected, ok := errors.AsType[*lang.CompileError](err); ok && r.wrapped != nil {
		rejected.Output = r.wrapped.Blame(rejected.Output)
	}
	if rejected, ok := errors.AsType[*lang.CompileError](err); ok {
		rejected.Output = driver.OddSpace(r.Language, r.solution.Path, r.source) + rejected.Output
	}
	if _, missing := errors.AsType[*lang.MissingError](err); missing || errors.Is(err, driver.ErrInexpressible) {
		return r.skip(fault.OneLine(err))
	}
	if err == nil {
		r.allowWarm()
		if err = r.buildValidators(ctx); err != nil {
			r.Close()
		}
	}
	return err
}

// Sources returns the files that the solution is built from, with its driver if it has one.
func (r *Runner) Sources() (lang.Sources, error) {
	if r.As == driver.Program {
		return stage(r.Language, r.solution, r.Problem.IncludedFor(r.Language.ID)), nil
	}
	if r.wrapped == nil {
		var err error
		r.wrapped, err = driver.Wrap(r.Language, r.solution.Path, r.source, r.Problem.Signature, othersOf(r.solution)...)
		if _, ok := errors.AsType[*driver.MissingError](err); ok {
			err = &lang.CompileError{Output: r.solution.Path + ": " + err.Error()}
		}
		if err != nil {
			return lang.Sources{}, err
		}
	}
	return lang.Sources{Main: r.wrapped.Main, Files: slices.Clone(r.wrapped.Files)}, nil
}

// Variant builds the solution from altered Sources, or in another way, for RunWithin.
func (r *Runner) Variant(ctx context.Context, sources lang.Sources, options lang.Options) (*Runner, error) {
	options.Hide = r.Problem.Private
	program, err := r.engine.Builder.Build(ctx, r.Language, sources, options)
	if err != nil {
		return nil, err
	}
	return &Runner{Problem: r.Problem, Language: r.Language, As: r.As, Limits: r.Limits, Program: program, engine: r.engine, solution: r.solution}, nil
}

// Close ends the runner's processes. No run may be under way.
func (r *Runner) Close() {
	r.goCold()
	r.closeValidators()
	if r.checks.once.Do(func() {}); r.checks.runner != nil { // it waits for a build under way
		r.checks.runner.Close()
	}
	for _, cell := range r.idle {
		_ = cell.Close() // the verdicts stand, and closing the sandbox sweeps up
	}
	r.idle = nil
	if r.Program != nil {
		r.Program.Close()
		r.Program = nil
	}
}
