package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"chalkboard/judge/internal/base/parallel"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/run/warm"
	"chalkboard/judge/internal/spec/casefile"
)

// warmStart is a runner's use of a loaded runtime.
type warmStart struct {
	pool     *warm.Pool   // nil when every run is cold
	coldLeft atomic.Int64 // runs to go before the pool is used
}

// allowWarm lets a runner go warm once it has run often enough to expect more.
func (r *Runner) allowWarm() {
	if r.options.Cold || r.ColdOnly {
		return
	}
	if r.warm.pool = warm.New(r.engine.Sandbox, r.engine.Builder, r.Program, r.Limits); r.warm.pool != nil {
		r.warm.coldLeft.Store(int64(r.warm.pool.Payback() / 2))
	}
}

// goCold ends the warm servers. No run may be under way.
func (r *Runner) goCold() {
	if r.warm.pool != nil {
		r.warm.pool.Close()
		r.warm.pool = nil
	}
}

func (r *Runner) runWarm(ctx context.Context, input casefile.Data) (kind.Execution, bool) {
	// A server takes its input from memory, where a file is never read.
	if r.warm.pool == nil || input.Path != "" || len(input.Text) > warm.MaxInput || r.warm.coldLeft.Add(-1) >= 0 {
		return kind.Execution{}, false
	}
	r.engine.alone.RLock()
	defer r.engine.alone.RUnlock()
	x, err := r.Exchange(input, func(stdin casefile.Data) (kind.Execution, error) {
		result, ok := r.warm.pool.Run(ctx, stdin.Text)
		if !ok {
			return kind.Execution{}, errMustRunCold
		}
		return kind.Execution{Outcome: sandbox.Outcome{CPU: result.CPU, Wall: result.Wall}, Stdout: result.Stdout, Estimate: true}, nil
	})
	return x, err == nil
}

var errMustRunCold = errors.New("the case must run cold")

// confirm judges cold a case that failed warm.
func (r *Runner) confirm(ctx context.Context, c *casefile.Case, input casefile.Data) CaseResult {
	execution, err := r.RunCold(ctx, input)
	if err != nil {
		return judgeError(c, err)
	}
	result := r.Decide(ctx, c, input, execution)
	if result.Verdict == verdict.AC && r.warm.pool != nil {
		r.warm.pool.Stop() // the two disagree, so a warm pass says little either
	}
	return result
}

// runWarmOrCold calls run, which judges cases in order, and stands behind what
// comes of it: the slowest and the largest of the warm passes are run again cold,
// for the true maxima. Should either fail, every case is judged again, cold.
func (r *Runner) runWarmOrCold(ctx context.Context, cases []*casefile.Case, run func() []CaseResult) ([]CaseResult, Start) {
	if r.warm.pool != nil && len(cases) < r.warm.pool.Payback() {
		r.goCold()
	}
	r.warm.coldLeft.Store(1) // a solution that fails at once needs no server
	results := run()
	if !slices.ContainsFunc(results, func(c CaseResult) bool { return c.Estimate }) {
		return results, Cold
	}
	largest := greatest(results, func(i int) int { return results[i].inputSize })
	extremes := slices.Compact([]int{r.slowest(ctx, cases, results), largest})
	r.goCold()
	parallel.Each(extremes, r.engine.Workers(), func(_, i int) { results[i] = r.Check(ctx, cases[i]) })
	if ctx.Err() == nil && slices.ContainsFunc(extremes, func(i int) bool { return results[i].Verdict != verdict.AC }) {
		return run(), Cold
	}
	return results, Warm
}

// slowest finds the slowest warm pass. A server's first case, or one that met
// the garbage collector, only looks slow, so the leaders are timed again.
func (r *Runner) slowest(ctx context.Context, cases []*casefile.Case, results []CaseResult) int {
	for retimed := map[int]bool{}; ; {
		i := greatest(results, func(i int) Millis { return results[i].CPU })
		if retimed[i] || len(retimed) >= 6+r.engine.Workers() {
			return i
		}
		retimed[i] = true
		if input, err := r.Problem.Input(ctx, cases[i]); err == nil {
			if again, ok := r.runWarm(ctx, input); ok && ToMillis(again.CPU) < results[i].CPU {
				results[i].CPU, results[i].Wall = ToMillis(again.CPU), ToMillis(again.Wall)
			}
		}
	}
}

// greatest returns the last of the warm passes for which measure is greatest.
func greatest[T cmp.Ordered](results []CaseResult, measure func(int) T) int {
	best := -1
	for i := range results {
		if results[i].Estimate && (best < 0 || measure(i) >= measure(best)) {
			best = i
		}
	}
	return best
}
