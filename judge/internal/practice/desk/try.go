package desk

import (
	"context"
	"errors"
	"slices"

	"chalkboard/judge/internal/analyse/stress"
	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// Try runs the person's own input, or with "" the samples, and tells each Case
// with its texts. It is no attempt. The error may be a *lang.CompileError.
func (d *Desk) Try(ctx context.Context, job engine.Job, input string, listener Listener) error {
	if err := d.admit(&job); err != nil {
		return err
	}
	job.JudgeStarter = true
	d.draft(ctx, job)
	if input != "" {
		return d.tryOwn(ctx, job, input, listener)
	}
	p := job.Problem
	samples := p.Samples()
	if len(samples) == 0 {
		return fault.Input("%s has no samples", p.Slug).Hintf("type an input of your own, or submit")
	}
	job.Cold = true // only a cold run keeps what was printed
	runner, err := d.engine.Prepare(ctx, p, job.Solution, job.Options)
	if err != nil {
		return err
	}
	defer runner.Close()
	for _, c := range samples {
		result, err := showCase(ctx, runner, c)
		if err != nil {
			return err
		}
		listener.tell(Event{Case: &result})
		if d.IsGuest() && result.Verdict == verdict.TLE { // others share the machine
			break
		}
	}
	return nil
}

func (d *Desk) tryOwn(ctx context.Context, job engine.Job, input string, listener Listener) error {
	jobs, err := d.WithInput(ctx, []engine.Job{job}, input)
	if err != nil {
		return err
	}
	result, err := d.engine.Judge(ctx, jobs[0], nil)
	switch {
	case err != nil:
		return err
	case result.Verdict == verdict.CE:
		return &lang.CompileError{Output: result.Message}
	case len(result.Cases) == 0:
		return fault.Cannot("%s", result.Message)
	}
	listener.tell(Event{Case: &result.Cases[0]})
	return nil
}

// WithInput gives one or more jobs an input in place of the cases, with a
// reference's answer where help is allowed. Where it is not, it also leaves out
// the problem's own solutions, whose output is the answer too.
func (d *Desk) WithInput(ctx context.Context, jobs []engine.Job, input string) ([]engine.Job, error) {
	p, withheld := jobs[0].Problem, ""
	if slices.ContainsFunc(jobs, func(job engine.Job) bool { return job.Problem.Ref != p.Ref }) {
		return nil, fault.Input("--input is for solutions to one problem").Hintf("name a file")
	}
	jobs = slices.Clone(jobs)
	if refused := d.AllowHelp(ctx, p.Slug); refused != nil {
		if withheld = "your own input is run, but not checked"; !d.IsGuest() {
			withheld = "during a mock interview " + withheld
		}
		if jobs = slices.DeleteFunc(jobs, givesAway); len(jobs) == 0 {
			return nil, refused
		}
	}
	trial, err := stress.Trial(ctx, d.engine, p, input, withheld)
	for i := range jobs {
		jobs[i].Trial = trial
	}
	return jobs, err
}

// givesAway reports whether a job's solution came with the problem.
func givesAway(job engine.Job) bool { return job.Solution.Role != problem.Candidate }

// showCase is Runner.Check, except that a pass keeps its texts too.
func showCase(ctx context.Context, runner *engine.Runner, c *casefile.Case) (result engine.CaseResult, err error) {
	input, err := runner.Problem.Input(ctx, c)
	if err != nil {
		return result, err
	}
	x, err := runner.Run(ctx, input)
	if err != nil {
		return result, err
	}
	result = runner.Decide(ctx, c, input, x)
	if runner.Diagnose(ctx, c, &result); result.Failure == nil {
		result.Failure = &engine.Failure{Got: x.Stdout[:min(len(x.Stdout), engine.MaxText)], Stderr: runner.Program.Explain(x.Stderr)}
		result.Input, result.Expected, err = Texts(ctx, runner.Problem, c)
	}
	return result, err
}

// Texts returns the start of a case's input and of its answer.
func Texts(ctx context.Context, p *problem.Problem, c *casefile.Case) (input, output string, err error) {
	data, err := p.Input(ctx, c)
	if err != nil {
		return "", "", err
	}
	input, badInput := data.Head(engine.MaxText)
	output, badOutput := c.Output.Head(engine.MaxText)
	return input, output, errors.Join(badInput, badOutput)
}
