package engine

import (
	"context"
	"errors"
	"fmt"

	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/run/probe"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/casefile"
)

// Counter is a copy of a solution that counts its steps.
type Counter struct {
	runner *Runner
	copy   *probe.Copy
	recipe *probe.Recipe
}

// Counter builds the solution with its language's probe in it.
func (r *Runner) Counter(ctx context.Context, purpose probe.Purpose) (*Counter, error) {
	recipe, err := probe.For(r.Language)
	if err != nil {
		return nil, err
	}
	sources, err := r.Sources()
	if err != nil {
		return nil, err
	}
	c := &Counter{recipe: recipe}
	if c.copy, err = recipe.Insert(r.Language, sources, r.As, purpose); err != nil {
		return nil, err
	}
	if c.runner, err = r.Variant(ctx, c.copy.Sources, c.copy.Options); err != nil {
		return nil, err
	}
	return c, nil
}

// Run runs one input, and stops it past so many counts. probe.Read finds the report in its Stderr.
func (c *Counter) Run(ctx context.Context, input casefile.Data, limits sandbox.Limits, counts int64) (kind.Execution, error) {
	return c.runner.RunWithin(ctx, input, limits, c.copy.Env(c.runner.Program, counts)...)
}

// Close ends the counter's processes.
func (c *Counter) Close() { c.runner.Close() }

// errUncounted says that the copy fails where the solution itself does not.
var errUncounted = errors.New("its steps cannot be counted")

// work is what one input took, in steps that mean the same in every language.
type work struct {
	steps int64
	cut   bool // it was stopped there, so it takes more

	inputSize int
}

// count runs one input, and gives up soon after most steps.
func (c *Counter) count(ctx context.Context, input casefile.Data, most int64) (work, error) {
	const slowing = 10 // no probe slows a solution by as much
	limits := c.runner.Limits
	limits.CPU, limits.Wall = slowing*limits.CPU, slowing*limits.Wall
	return c.countWithin(ctx, input, most, limits)
}

// errUnseen says that the copy ran out of time in work that the count does not see, such as a loop inside a library.
var errUnseen = fmt.Errorf("%w in time", errUncounted)

func (c *Counter) countWithin(ctx context.Context, input casefile.Data, most int64, limits sandbox.Limits) (work, error) {
	limits.Memory *= 4
	c.runner.engine.alone.RLock()
	defer c.runner.engine.alone.RUnlock()
	x, err := c.Run(ctx, input, limits, c.recipe.Tally.Counts(most))
	if err != nil {
		return work{}, err
	}
	report, err := probe.Read(x.Stderr)
	if errors.Is(err, probe.ErrOver) {
		return work{steps: most, cut: true}, nil
	} else if err != nil && (x.Exceeded == sandbox.CPULimit || x.Exceeded == sandbox.WallLimit) {
		return work{}, errUnseen
	} else if err != nil {
		return work{}, errUncounted
	}
	return work{steps: c.recipe.Tally.Work(report)}, nil
}

// moment is about as many steps as the counter takes in a tenth of a second.
func (c *Counter) moment() int64 { return c.recipe.Tally.Work(probe.Report{Steps: c.recipe.Budget}) }
