package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/run/probe"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// A time limit passes brute force in a fast language on a fast machine. So a bare
// function is also held to a number of steps, which is the same everywhere:
//
//  1. The clock picks the cases that took longer than a fast solution would. It
//     decides nothing, and only spares a fast solution the wait.
//  2. A counting copy runs those cases. One is too slow if it takes more steps than
//     the problem's limit, and many times as many as the best known solution.
//  3. A ladder of smaller inputs names the growth, for the reason.

const (
	// A solution is too slow only if it also takes this many times the best one's steps, which spares a small constant factor.
	farWorse = 16
	// The clock's order is rough, so this many of its slowest cases are counted.
	mostSuspects = 3
)

// pace holds one solution to its problem's steps. A nil pace does nothing.
type pace struct {
	*task
	tally     probe.Tally
	counter   func() (*Counter, error) // builds the counting copy, once
	reference func() (*Counter, error) // the same for the best reference
	growth    *ladder                  // once it is measured

	demanded func() *ladder // nil unless the statement demands a class
	stop     context.CancelFunc
}

// newPace returns nil for a job that the clock alone judges.
func (t *task) newPace(ctx context.Context) *pace {
	r, role := t.runner, t.job.Solution.Role
	if !r.CountsSteps {
		return nil
	}
	recipe, err := probe.For(r.Language)
	switch {
	case err != nil, recipe.Tally.Step == 0, t.job.Trial != nil, t.job.SamplesOnly, t.job.Debug, t.job.onlyForComparison(), role == problem.Oracle:
		return nil
	case r.Problem.Steps.Best == 0 && (role == problem.Reference || len(r.Problem.WithRole(problem.Reference)) == 0):
		return nil // nothing says how few steps are enough
	}
	p := &pace{task: t, tally: recipe.Tally}
	ctx, p.stop = context.WithCancel(ctx)
	p.reference = sync.OnceValues(func() (*Counter, error) { return r.engine.referenceCounter(ctx, r.Problem) })
	p.counter = sync.OnceValues(func() (*Counter, error) {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return r.Counter(ctx, probe.ForVerdict)
	})
	// A search that is linear where it should be logarithmic never shows on a clock.
	if g := r.Problem.Growth; g != nil && g.Demanded && role == problem.Candidate && len(t.job.Cases) == 0 && !t.job.JudgeStarter {
		p.demanded = sync.OnceValue(func() *ladder { return p.missesDemand(ctx) })
		// A core is idle while the solution compiles, unless a compiler is waiting for it.
		if !r.engine.Builder.KeepsLoaded() {
			p.begin()
		}
	}
	return p
}

// begin starts on what every accepted solution will need.
func (p *pace) begin() {
	if p != nil && p.demanded != nil {
		go p.demanded()
	}
}

func (p *pace) close() {
	if p == nil {
		return
	}
	if p.stop(); p.demanded != nil {
		p.demanded() // it waits for a run under way
	}
	// The context has ended, so a counter that was never needed is not built now.
	for _, built := range []func() (*Counter, error){p.counter, p.reference} {
		if counter, err := built(); err == nil {
			counter.Close()
		}
	}
}

// judge turns a case that takes too many steps into TLE, or else notes that the solution is slower than it could be.
func (p *pace) judge(ctx context.Context, result *Result) {
	if p == nil || ctx.Err() != nil {
		return
	}
	if i := slices.IndexFunc(result.Cases, failsForCertain); i >= 0 {
		p.explainOverrun(ctx, i, result)
		return
	}
	suspects, err := p.suspects(ctx, result.Cases)
	for i, settled := 0, false; i < len(suspects) && !settled && err == nil; i++ {
		settled, err = p.weigh(ctx, suspects[i], result)
	}
	if err != nil {
		result.Cases[0] = judgeError(p.cases[0], fmt.Errorf("cannot count its steps: %w", err))
	} else if result.FirstFailure() == nil && result.Slower == "" && p.demanded != nil {
		if missed := p.demanded(); missed != nil {
			result.Slower = missed.remark(p.runner.Problem)
		}
	}
}

// weigh counts one suspect, and reports whether that settles the quicker ones too.
func (p *pace) weigh(ctx context.Context, s suspect, result *Result) (settled bool, _ error) {
	c, judged := p.cases[s.at], &result.Cases[s.at]
	input, err := p.runner.Problem.Input(ctx, c)
	if err != nil {
		return false, err
	}
	limit := max(p.runner.Problem.StepLimit(), farWorse*s.best)
	taken, err := p.count(ctx, s, input, limit, result.Cases)
	switch {
	case errors.Is(err, errUncounted):
		// No processor takes a step in much less than a fifth of a nanosecond.
		if judged.CPU > ToMillis(time.Duration(limit/5)) {
			result.uncounted = fmt.Sprintf("it takes %.0f ms on the case %q, which may be too slow, and %v", judged.CPU, c.Name, err)
		}
		return true, nil
	case err != nil:
		return false, err
	case taken.steps >= limit && s.best == 0:
		result.uncounted = fmt.Sprintf("it takes over %s steps on the case %q, and no reference can be counted to show that fewer will do",
			roughly(float64(limit)), c.Name)
		return true, nil
	case taken.steps >= limit:
		judged.Verdict, result.Slower = verdict.TLE, ""
		p.runner.fail(judged, &Failure{Reason: p.growth.tooSlow(taken, limit, s.best)}, c, input, kind.Execution{})
		return true, nil
	case p.growth != nil:
		result.Slower = p.growth.remark(p.runner.Problem)
	}
	// The others took less time, so they are not twice the work.
	return p.growth != nil && s.excess > 0 && !taken.cut && taken.steps < limit/2, nil
}

// count counts a suspect only as far as its verdict needs. It measures the growth of one that is far from the best.
func (p *pace) count(ctx context.Context, s suspect, input casefile.Data, limit int64, results []CaseResult) (work, error) {
	counter, err := p.counter()
	if err != nil {
		return work{}, uncounted(err)
	}
	// A first, short count clears most of those that the clock picked by chance.
	taken, err := counter.count(ctx, input, min(limit, max(farWorse*s.best, 4*counter.moment())))
	if err != nil || taken.steps < farWorse*s.best {
		return taken, err
	}
	if p.growth == nil {
		p.growth = p.climb(ctx, counter, p.cases[s.at])
	}
	if taken.cut && taken.steps < limit && !p.growth.clears(p.cases, results, s.at, limit) {
		return counter.count(ctx, input, limit)
	}
	return taken, nil
}

// explainOverrun adds the growth to a case that passed the time limit, which says more than the limit does.
func (p *pace) explainOverrun(ctx context.Context, at int, result *Result) {
	c, failed := p.cases[at], &result.Cases[at]
	if failed.Verdict != verdict.TLE || failed.CPU < result.TimeLimit || failed.OverBudget || c.Sample || result.Role != problem.Candidate {
		return
	}
	counter, err := p.counter()
	if err != nil {
		return
	}
	// If it gets through far longer inputs, then this one is an endless loop and not a matter of growth.
	if l := p.climb(ctx, counter, c); l.longest <= 4*failed.inputSize {
		failed.Reason += l.evidence(p.runner.Problem.StepLimit())
	}
}

// suspect is a case that took longer than a fast solution would.
type suspect struct {
	at     int
	excess time.Duration
	best   int64 // the steps that the best known solution takes on it; 0 if that is not known
}

// suspects returns the slowest of them, the slowest first. Only cold runs are
// looked at: the slowest warm one has been run again cold.
func (p *pace) suspects(ctx context.Context, results []CaseResult) (found []suspect, err error) {
	if p.runner.Problem.StepLimit() < problem.UsualSteps {
		return p.largest(ctx, results)
	}
	start, known := Millis(0), false
	for i, c := range results {
		if p.cases[i].Sample && !c.Estimate && (!known || c.CPU < start) {
			start, known = c.CPU, true
		}
	}
	excess := func(c CaseResult, best int64) time.Duration {
		cpu := time.Duration((c.CPU - start) * Millis(time.Millisecond))
		return p.tally.Excess(cpu, c.call, c.inputSize+c.outputSize, best)
	}
	declared := p.runner.Problem.Steps.Best
	for i, c := range results {
		if c.Verdict == verdict.AC && !c.Estimate && excess(c, declared) > 0 {
			found = append(found, suspect{at: i, excess: excess(c, declared)})
		}
	}
	slices.SortStableFunc(found, func(a, b suspect) int { return cmp.Compare(b.excess, a.excess) })
	if len(found) > 0 && !known {
		start = p.retime(ctx, p.runner.Problem.Cases[0], CaseResult{}).CPU
	}
	var kept []suspect
	for _, s := range found[:min(len(found), mostSuspects)] {
		c := results[s.at]
		// Chance adds a little to a run now and then, and seldom to the next one too.
		if left := excess(c, declared); left > 0 && left < 5*p.tally.Case {
			again := p.retime(ctx, p.cases[s.at], c)
			c.CPU, c.call = min(c.CPU, again.CPU), min(c.call, again.call)
		}
		if excess(c, declared) <= 0 || len(kept) > 0 && s.excess < kept[0].excess/2 {
			continue
		}
		if s.best, err = p.bestSteps(ctx, p.cases[s.at]); err != nil {
			return nil, err
		} else if excess(c, s.best) > 0 {
			kept = append(kept, s)
		}
	}
	return kept, nil
}

// largest stands in for suspects where the limit is so low that no clock would show it.
func (p *pace) largest(ctx context.Context, results []CaseResult) (found []suspect, err error) {
	for i, c := range results {
		if c.Verdict == verdict.AC {
			found = append(found, suspect{at: i})
		}
	}
	slices.SortStableFunc(found, func(a, b suspect) int {
		// Of inputs that are as long, such as single numbers, the later tends to be the larger.
		return cmp.Or(results[b.at].inputSize-results[a.at].inputSize, b.at-a.at)
	})
	found = found[:min(len(found), mostSuspects)]
	for i := 0; i < len(found) && err == nil; i++ {
		found[i].best, err = p.bestSteps(ctx, p.cases[found[i].at])
	}
	return found, err
}

// retime returns the times of one more cold run of a case, or else otherwise.
func (p *pace) retime(ctx context.Context, c *casefile.Case, otherwise CaseResult) CaseResult {
	input, err := p.runner.Problem.Input(ctx, c)
	if err != nil {
		return otherwise
	}
	x, err := p.runner.RunCold(ctx, input)
	if err != nil {
		return otherwise
	}
	return CaseResult{CPU: ToMillis(x.CPU), call: x.Call}
}
