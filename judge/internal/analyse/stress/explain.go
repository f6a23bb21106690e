package stress

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// readable is the most input, in bytes, that a person takes in at a glance.
const readable = 80

// Long reports whether a result's first failing input is worth shrinking unasked.
func Long(result *engine.Result) bool {
	failed := result.FirstFailure()
	return failed != nil && failed.Failure != nil && len(failed.Input) > readable
}

// Shrink looks for a small input that fails as a result's first failing case, or
// its first doubt, does, for at most the time allowed. It returns nil where it has no reference
// or finds nothing smaller.
func Shrink(ctx context.Context, e *engine.Engine, job engine.Job, result *engine.Result, allowed time.Duration) *engine.CaseResult {
	p, failed := job.Problem, cmp.Or(result.FirstFailure(), result.InputInDoubt())
	if failed == nil || !Shrinkable(failed.Verdict) || p.Signature == nil {
		return nil
	}
	if len(p.Unread) > 0 && failed.Doubt == nil {
		return nil // a smaller input might be invalid
	}
	var err error
	start := &failure{result: *failed}
	if start.Drawn, err = inputOf(ctx, p, failed); err != nil {
		return nil
	}
	d, err := newDuel(ctx, e, job, nil)
	if err != nil {
		return nil
	}
	defer d.close()
	// Fresh small inputs usually hit the same bug far sooner than halving a large one.
	deadline, best := time.Now().Add(allowed), start
	if len(start.Text) > readable {
		small := &search{duel: d, draw: withLiterals(p, d.subject.Literals(), ownInputs(p, smallSize))}
		if found, _ := small.within(ctx, allowed/3); found != nil && alike(&found.result, failed) && len(found.Text) < len(start.Text) {
			best = found
		}
	}
	if best, _ = d.shrink(ctx, best, time.Until(deadline), func() {}); best == start {
		return nil
	}
	return &best.result
}

func inputOf(ctx context.Context, p *problem.Problem, failed *engine.CaseResult) (drawn problem.Drawn, err error) {
	const most = 4 << 20 // one step on more than this would outlast the time allowed
	at := slices.IndexFunc(p.Cases, func(c *casefile.Case) bool { return c.Name == failed.Name })
	if at < 0 && failed.Failure != nil && !failed.Clipped { // it was made for this solution
		return p.ReadInput(ctx, failed.Input)
	} else if at < 0 {
		return drawn, errors.New("no such case")
	}
	data, err := p.Input(ctx, p.Cases[at])
	if err == nil {
		drawn.Text, err = data.Head(most)
	}
	if err == nil {
		drawn.Args, err = p.Signature.ParseArgs(drawn.Text)
	}
	return drawn, err
}

// Trial reads an input as the user typed it, and has a reference answer it.
// A job that carries the trial shows the two answers side by side.
// If withheld gives a reason, no reference is asked.
func Trial(ctx context.Context, e *engine.Engine, p *problem.Problem, text, withheld string) (*engine.Trial, error) {
	in, err := p.TypedInput(ctx, text)
	if err != nil {
		return nil, err
	}
	trial := &engine.Trial{Input: in, Unanswered: withheld}
	if withheld != "" {
		return trial, nil
	}
	reference, err := e.Reference(ctx, p)
	if err == nil {
		defer reference.Close()
		trial.Expected, err = reference.Answer(ctx, in)
	}
	if err != nil {
		trial.Unanswered = "there is no answer to compare with: " + fault.OneLine(err)
	}
	return trial, ctx.Err()
}
