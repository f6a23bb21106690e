package web

import (
	"context"
	"fmt"
	"path"
	"slices"
	"time"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/growth"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/stress"
	"chalkboard/judge/internal/trace"
	"chalkboard/judge/internal/verdict"
)

// smallest shrinks the case that failed, or else searches among generated inputs.
func (s *Server) smallest(ctx context.Context, o *order, emit emitter) error {
	const allowed = 5 * time.Second
	if err := s.Coach.AllowHelp(ctx, o.problem.Slug); err != nil {
		return err
	}
	var known *engine.CaseResult
	if one := o.job; o.Case != "" {
		one.Cases = []string{o.Case}
		result, err := s.Engine.Judge(ctx, one, nil)
		if err != nil {
			return err
		}
		if shrunk := stress.Shrink(ctx, s.Engine, o.job, result, allowed); shrunk != nil {
			emit("smallest", object{"case": shrunk, "note": "Shrunk from the failing case, and checked against the reference."})
			return nil
		}
		known = result.FirstFailure()
	}
	report, err := stress.Run(ctx, s.Engine, o.job, stress.Options{Seed: 1, Time: allowed})
	switch {
	case err != nil:
		return err
	case report.Found && report.Failure.Verdict == verdict.CE:
		return &lang.CompileError{Output: report.Failure.Reason}
	case report.Found && (known == nil || len(report.Failure.Input) <= len(known.Input)):
		emit("smallest", object{"case": report.Failure, "note": "Found among generated inputs, and checked against the reference."})
	case report.Doubt != nil:
		emit("smallest", object{"case": report.Doubt, "note": "Found among generated inputs, which may be invalid."})
	case known != nil:
		emit("smallest", object{"note": fmt.Sprintf("Of %d generated inputs, none that fails is smaller than %s.", report.Tried, known.Name)})
	default:
		emit("smallest", object{"note": fmt.Sprintf("The solution agrees with the reference on %d generated inputs.", report.Tried)})
	}
	return nil
}

func (s *Server) growth(ctx context.Context, o *order, emit emitter) error {
	if err := s.Coach.AllowHelp(ctx, o.problem.Slug); err != nil {
		return err
	}
	report, err := growth.Measure(ctx, s.Engine, o.job, func(p growth.Progress) { emit("measuring", p) })
	if err == nil {
		emit("growth", report)
	}
	return err
}

func (s *Server) trace(ctx context.Context, o *order, emit emitter) error {
	const steps = 4000 // what a browser draws without a pause
	solution := o.job.Solution
	if o.Reference != "" {
		references := s.memoised(o.problem)
		i := slices.IndexFunc(references, func(r problem.Solution) bool { return path.Base(r.Path) == o.Reference })
		if i < 0 {
			return fault.Input("%s has no memoised reference %q", o.problem.Slug, o.Reference)
		}
		if err := s.Coach.AllowHelp(ctx, o.problem.Slug); err != nil {
			return err
		}
		if _, err := s.Coach.Readable(ctx, o.problem); err != nil {
			return err
		}
		solution = references[i]
	}
	t, err := trace.Run(ctx, s.Engine, o.problem, solution, o.Input, steps)
	if err == nil {
		emit("trace", t)
	}
	return err
}
