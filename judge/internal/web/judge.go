package web

import (
	"context"
	"errors"
	"slices"
	"time"

	"chalkboard/judge/internal/casefile"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/growth"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/stress"
	"chalkboard/judge/internal/verdict"
)

// run tries the samples, or else the user's own input. It adds nothing to the history.
func (s *Server) run(ctx context.Context, o *order, emit emitter) error {
	if o.Input != "" {
		return s.runOwn(ctx, o, emit)
	}
	samples := o.problem.Samples()
	if len(samples) == 0 {
		return fault.Input("%s has no samples", o.problem.Slug).Hintf("type an input of your own, or submit")
	}
	runner, err := s.Engine.Prepare(ctx, o.problem, o.job.Solution, engine.Options{JudgeStarter: true, Cold: true})
	if err != nil {
		return err
	}
	defer runner.Close()
	for _, c := range samples {
		result, err := showCase(ctx, runner, c)
		if err != nil {
			return err
		}
		emit("case", result)
	}
	return nil
}

func (s *Server) runOwn(ctx context.Context, o *order, emit emitter) (err error) {
	inMock := s.Coach.AllowHelp(ctx, o.problem.Slug) != nil
	if o.job.Trial, err = stress.Trial(ctx, s.Engine, o.job.Problem, o.Input, inMock); err != nil {
		return err
	}
	o.job.JudgeStarter = true
	result, err := s.Engine.Judge(ctx, o.job, nil)
	switch {
	case err != nil:
		return err
	case result.Verdict == verdict.CE:
		return &lang.CompileError{Output: result.Message}
	case len(result.Cases) == 0:
		return fault.Cannot("%s", result.Message)
	}
	emit("case", result.Cases[0])
	return nil
}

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
		result.Input, result.Expected, err = texts(ctx, runner.Problem, c)
	}
	return result, err
}

// submit judges every case, records the attempt, and then times a reference for comparison.
func (s *Server) submit(ctx context.Context, o *order, emit emitter) error {
	restricted := s.Coach.Restrict(ctx, &o.job)
	var passed int
	var last time.Time
	result, err := s.Engine.Judge(ctx, o.job, func(event engine.Event) {
		if event.Case != nil && event.Case.Verdict == verdict.AC {
			passed++
		}
		if event.Result == nil && event.Skip == nil && time.Since(last) > 50*time.Millisecond {
			last = time.Now()
			emit("progress", object{"passed": passed, "total": event.Total})
		}
	})
	if skip, ok := errors.AsType[*engine.Skip](err); ok && skip.NotStarted {
		return fault.Input("this is still the starter").Hintf("write a solution, then submit it")
	} else if err != nil {
		return err
	}
	// A verdict that was reached belongs in the history, even if the page leaves now.
	_, unrecorded := s.Coach.Record(context.WithoutCancel(ctx), o.job, result)
	emit("result", result)
	if unrecorded != nil {
		emit("warning", "The attempt was not recorded: "+unrecorded.Error())
	}
	if restricted {
		emit("warning", "During a mock interview only the samples are judged.")
	} else if result.Verdict == verdict.AC {
		if slower := growth.Shortfall(ctx, s.Engine, o.job, result); slower != "" {
			emit("warning", "It is "+slower+".")
		}
		return s.timeReference(ctx, o.problem, result, emit)
	}
	return nil
}

// timeReference prefers a reference of the best class, and one in the same language.
func (s *Server) timeReference(ctx context.Context, p *problem.Problem, own *engine.Result, emit emitter) error {
	rank := func(reference problem.Solution) (n int) {
		if language, ok := s.Engine.Languages.ForFile(reference.Path); !ok || language.ID != own.Language {
			n++
		}
		if reference.Claim.Growth != "" {
			n += 2
		}
		return n
	}
	references := p.WithRole(problem.Reference)
	slices.SortStableFunc(references, func(a, b problem.Solution) int { return rank(a) - rank(b) })
	for _, reference := range references {
		job := engine.Job{Problem: p.Slug, Solution: reference, Options: engine.Options{Cold: own.Start == engine.Cold}}
		result, err := s.Engine.Judge(ctx, job, nil)
		if _, skipped := errors.AsType[*engine.Skip](err); skipped {
			continue
		}
		if err == nil && result.Verdict == verdict.AC {
			result.Cases = []engine.CaseResult{}
			emit("reference", result)
		}
		return err
	}
	return nil
}
