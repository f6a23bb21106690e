package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/run/probe"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// bestSteps returns how many steps the best known solution takes on a case: from the
// problem, or else by counting a reference. It returns 0 if no reference can be counted.
func (p *pace) bestSteps(ctx context.Context, c *casefile.Case) (steps int64, err error) {
	r := p.runner
	if r.Problem.Steps.Best > 0 {
		return r.Problem.Steps.Best, nil
	}
	note := r.engine.stepsNote(r.Problem, c)
	text, _ := os.ReadFile(note)
	if noted, err := strconv.ParseInt(string(text), 10, 64); err == nil {
		return noted, nil
	}
	counter, err := p.reference()
	if err == nil {
		steps, err = counter.stepsOn(ctx, c)
	}
	if err != nil && errors.Is(uncounted(err), errUncounted) {
		return 0, nil
	} else if err == nil && note != "" {
		_ = workspace.WriteFile(note, fmt.Append(nil, steps)) // only saves time
	}
	return steps, err
}

// stepsOn counts a reference on a case. Even the best solution is taken to look at its input.
func (c *Counter) stepsOn(ctx context.Context, one *casefile.Case) (int64, error) {
	const bytesPerStep, fewest = 8, 100
	p := c.runner.Problem
	input, err := p.Input(ctx, one)
	if err != nil {
		return 0, err
	}
	taken, err := c.count(ctx, input, p.StepLimit())
	return max(taken.steps, int64(input.Size()/bytesPerStep), fewest), err
}

// BestSteps counts a reference on every case, and returns the most that one took.
func (e *Engine) BestSteps(ctx context.Context, p *problem.Problem) (most int64, _ error) {
	counter, err := e.referenceCounter(ctx, p)
	if err != nil {
		return 0, err
	}
	defer counter.Close()
	for _, c := range p.Cases {
		steps, err := counter.stepsOn(ctx, c)
		if err != nil {
			return 0, err
		}
		most = max(most, steps)
	}
	return most, nil
}

// referenceCounter builds a counting copy of the best reference that has one.
func (e *Engine) referenceCounter(ctx context.Context, p *problem.Problem) (*Counter, error) {
	err := errUncounted
	for _, s := range References(e.Languages, p, Preference{Order: probe.Rank}) {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		var r *Runner
		if r, err = e.newRunner(ctx, p, s, Options{}); err != nil {
			continue
		}
		var counter *Counter
		if counter, err = r.Counter(ctx, probe.ForVerdict); err == nil {
			return counter, nil
		}
	}
	return nil, cmp.Or(ctx.Err(), err)
}

// stepsNote names the file that remembers the references' count on a case, or returns "".
func (e *Engine) stepsNote(p *problem.Problem, c *casefile.Case) string {
	key, unreadable := p.Fingerprint([]*casefile.Case{c})
	judge, unknown := ownBuild()
	if e.Memories == "" || errors.Join(unreadable, unknown) != nil {
		return ""
	}
	for _, s := range p.WithRole(problem.Reference) {
		key += string(s.Source)
	}
	return filepath.Join(e.Memories, casefile.Digest(judge+key)+".steps")
}

// uncounted tells a copy that cannot be built, as when the probe misreads a file, from the judge's own failure.
func uncounted(err error) error {
	if errors.Is(err, sandbox.ErrBusy) || errors.Is(err, context.Canceled) {
		return err
	}
	return errUncounted
}
