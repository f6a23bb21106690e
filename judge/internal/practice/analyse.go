package practice

import (
	"context"
	"fmt"
	"time"

	"chalkboard/judge/internal/analyse/growth"
	"chalkboard/judge/internal/analyse/stress"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/run/lang"
)

// searchTime bounds a search for a small input that someone is waiting for.
const searchTime = 5 * time.Second

// Finding is the end of a search for a small failing input.
type Finding struct {
	Case *engine.CaseResult `json:"case,omitempty"` // absent if none was found
	Note string             `json:"note"`
}

// Smallest shrinks the case of that name, or else searches among generated
// inputs. The name may be "". The error may be a *lang.CompileError.
func (l *Learner) Smallest(ctx context.Context, job engine.Job, caseName string) (*Finding, error) {
	if err := l.allowHelp(ctx, job.Problem.Slug); err != nil {
		return nil, err
	}
	return smallest(ctx, l.Engine, job, caseName)
}

func smallest(ctx context.Context, e *engine.Engine, job engine.Job, caseName string) (*Finding, error) {
	var known *engine.CaseResult
	if caseName != "" {
		one := job
		one.Cases = []string{caseName}
		result, err := e.Judge(ctx, one, nil)
		if err != nil {
			return nil, err
		}
		known = result.FirstFailure()
		if known != nil && !stress.Shrinkable(known.Verdict) {
			return &Finding{Note: fmt.Sprintf("%s comes of an input's size, so a small input would not show it.", known.Verdict)}, nil
		}
		if shrunk := stress.Shrink(ctx, e, job, result, searchTime); shrunk != nil {
			return &Finding{shrunk, "Shrunk from the failing case, and checked against the reference."}, nil
		}
	}
	report, err := stress.Run(ctx, e, job, stress.Options{Seed: 1, Time: searchTime})
	switch {
	case err != nil:
		return nil, err
	case report.Found && report.Failure.Verdict == verdict.CE:
		return nil, &lang.CompileError{Output: report.Failure.Reason}
	case report.Found && (known == nil || len(report.Failure.Input) <= len(known.Input)):
		return &Finding{report.Failure, "Found among generated inputs, and checked against the reference."}, nil
	case report.Doubt != nil:
		return &Finding{report.Doubt, "Found among generated inputs, which may be invalid."}, nil
	case known == nil && report.Uncompared > 0:
		return &Finding{Note: fmt.Sprintf("%d of its answers differ from the reference's, but several may be right.", report.Uncompared)}, nil
	case known != nil:
		return &Finding{Note: fmt.Sprintf("Of %d generated inputs, none that fails is smaller than %s.", report.Tried, known.Name)}, nil
	}
	return &Finding{Note: fmt.Sprintf("The solution agrees with the reference on %d generated inputs.", report.Tried)}, nil
}

// Stress searches as a learner directs. With save, what it finds becomes a case.
func (l *Learner) Stress(ctx context.Context, job engine.Job, options stress.Options, save bool) (*stress.Report, error) {
	if err := l.allowHelp(ctx, job.Problem.Slug); err != nil {
		return nil, err
	}
	report, err := stress.Run(ctx, l.Engine, job, options)
	if err == nil && save {
		// The finding is worth showing even if it cannot be kept.
		if err := stress.Save(ctx, l.Engine, l.Library, job.Problem, report); err != nil {
			report.NotSaved = err.Error()
		}
	}
	return report, err
}

// Growth measures how a solution's time and memory grow, and tells what it is Measuring.
func (l *Learner) Growth(ctx context.Context, job engine.Job, listener Listener) (*growth.Report, error) {
	if err := l.allowHelp(ctx, job.Problem.Slug); err != nil {
		return nil, err
	}
	return growth.Measure(ctx, l.Engine, job, listener.measuring)
}
