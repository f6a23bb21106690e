package engine

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/problem"
)

// This file owns one rule: code that the user may not have written runs with no
// isolation only if the user asked for the limits level by name. Every Runner
// passes through it, so a new command cannot forget to ask.

// refusal marks an error of that rule.
type refusal struct{ cause *fault.Error }

func (r refusal) Error() string { return r.cause.Error() }
func (r refusal) Unwrap() error { return r.cause }

// Refused reports whether err says that other people's code would have run unconfined.
func Refused(err error) bool {
	_, refused := errors.AsType[refusal](err)
	return refused
}

func (e *Engine) mayRunUnconfined() bool { return e.Sandbox.Asked() == sandbox.LimitsOnly }

func (e *Engine) mayRunStrangers() bool {
	return e.Sandbox.Level() != sandbox.LimitsOnly || e.mayRunUnconfined()
}

// AdmitStrangers returns an error if other people's code may not run here. A
// command that judges nothing else calls it first, and names that code in what.
func (e *Engine) AdmitStrangers(what string) error {
	if e.mayRunStrangers() {
		return nil
	}
	return refusal{fault.Cannot("this machine offers no sandbox, so %s could read your files and use the network", what).
		Hintf("`judge doctor` says how to get a sandbox; if you trust the code, start the judge with --sandbox limits")}
}

// AdmitDebugger returns an error if a job may not run in a debugger, which no level confines.
func (e *Engine) AdmitDebugger(ctx context.Context, job Job) error {
	r, err := e.choose(job.Problem, job.Solution, job.Options)
	if err != nil {
		return err
	}
	what := r.stranger(ctx)
	if what == "" || e.mayRunUnconfined() {
		return nil
	}
	return refusal{fault.Cannot("a debugger runs outside the sandbox, so %s could read your files and use the network", what).
		Hintf("if you trust the code, start the judge with --sandbox limits")}
}

// admit is choose, but returns an error if the solution, or what is run with it, may not run here.
func (e *Engine) admit(ctx context.Context, p *problem.Problem, solution problem.Solution, options Options) (*Runner, error) {
	r, err := e.choose(p, solution, options)
	if err != nil || e.mayRunStrangers() {
		return r, err
	}
	if what := cmp.Or(r.CodeBeside, r.stranger(ctx)); what != "" {
		return nil, e.AdmitStrangers(what)
	}
	return r, nil
}

// skipRefused returns a finished task if err refuses a reference that would only
// have run for comparison, so that the user's own solutions are still judged.
func (e *Engine) skipRefused(job *Job, err error) *task {
	language, unknown := e.languageOf(job.Solution)
	if !Refused(err) || !job.onlyForComparison() || unknown != nil {
		return nil
	}
	skip := &Skip{Problem: job.Problem.Slug, Solution: job.Solution.Path, Role: job.Solution.Role, Language: language.ID, Reason: fault.OneLine(err)}
	return &task{job: job, ending: Event{Job: job, Skip: skip}}
}

// stranger names the code in a solution's own process that may be someone
// else's, or returns "". It goes by the text, so a copy under another name counts too.
func (r *Runner) stranger(ctx context.Context) string {
	if r.CodeWithin != "" {
		return r.CodeWithin
	}
	e, p, s := r.engine, r.Problem, r.solution
	origin := problem.UnknownOrigin
	if e.Origin != nil {
		origin = e.Origin(ctx, p.Slug, s.Source)
	}
	same := func(other problem.Solution) bool { return bytes.Equal(other.Source, s.Source) }
	switch {
	case origin == problem.Imported:
		return "the imported solution " + s.Path
	case origin == problem.Written:
		return ""
	case s.Offered, p.Pasted() && slices.ContainsFunc(p.Solutions, same):
		return "the reference " + s.Path
	case p.FromContest() && slices.ContainsFunc(p.Solutions, same):
		return "the package's submission " + s.Path
	}
	return ""
}
