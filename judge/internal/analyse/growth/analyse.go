package growth

import (
	"context"
	"fmt"
	"slices"

	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/spec/curve"
	"chalkboard/judge/internal/spec/problem"
)

const (
	leastTime  = 0.03 // ms: below this, a time is mostly the cost of taking it
	budgetTime = 100  // ms: about what a recipe's budget of steps takes
)

// analyse turns a sweep into findings.
func (r *Report) analyse(ctx context.Context, s *subject) error {
	r.Notes = append(r.Notes, s.notes...)
	if err := r.analyseTime(ctx, s); err != nil {
		return err
	}
	r.analyseMemory(s)
	along := s.along
	if s.stopped != "" && len(s.rungs) > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("The sweep ended at n = %d of %d: %s.", s.rungs[len(s.rungs)-1], along.Range.Max, s.stopped))
	}
	if s.problem.Growth == nil {
		r.Notes = append(r.Notes, "The problem declares no growth, so the size comes from its signature, and the inputs may not be the worst.")
	}
	if s.plain.As == driver.Program && len(s.rungs) > 0 && s.samples[s.rungs[len(s.rungs)-1]].inputBytes > 100 {
		r.Notes = append(r.Notes, "It is a whole program, so reading and holding the input count too.")
	}
	return nil
}

func (r *Report) analyseTime(ctx context.Context, s *subject) error {
	if s.probed == nil {
		found, err := r.byClock(ctx, s)
		r.Time.settle("time", found)
		return err
	}
	r.Time.Method, r.Time.Points = "counted "+s.recipe.Counts, s.curve(stepsOf)
	counted := curve.Classify(r.Time.Points, curve.CountNoise())
	if s.recipe.Unseen != nil && s.recipe.Unseen.Match(s.solution.Source) {
		counted = withLogarithm(counted)
		r.Notes = append(r.Notes, "It uses a library whose steps are not counted, which may add a factor of log n.")
	}
	r.Time.settle("time", counted)
	if slices.Contains(counted.Classes, curve.Exponential) { // no hidden work can make it worse
		return nil
	}
	if hidden, err := s.hidesWork(ctx); err != nil || !hidden {
		return err
	}
	timed, err := r.byClock(ctx, s)
	note := "The clock rises faster than the count of steps"
	if len(counted.Classes) > 0 {
		note += ", which grows like " + curve.SpellAll(counted.Classes)
	}
	r.Notes = append(r.Notes, note+": built-ins, such as copying or joining, may hide work.")
	r.Time.settle("time", reconcile(counted, timed))
	return err
}

func withLogarithm(a curve.Answer) curve.Answer {
	switch {
	case slices.Equal(a.Classes, []problem.Class{curve.Constant}):
		return curve.Named(curve.Constant, curve.Logarithmic)
	case slices.Equal(a.Classes, []problem.Class{curve.Linear}):
		return curve.Named(curve.Linear, curve.Linearithmic)
	}
	return a
}

// reconcile joins a count with a clock that rose faster. The count is a floor.
func reconcile(counted, timed curve.Answer) curve.Answer {
	if len(counted.Classes) == 0 || len(timed.Classes) == 0 {
		return timed
	}
	floor := curve.Rank(counted.Classes[0])
	timed.Classes = slices.DeleteFunc(timed.Classes, func(c problem.Class) bool { return curve.Rank(c) < floor })
	timed.Why = "the count and the clock disagree"
	return timed
}

// hidesWork reports whether a step takes much longer at the largest size than
// at a smaller one. Caches alone account for a factor of two or three, but not
// for a step that takes as long as dozens should.
func (s *subject) hidesWork(ctx context.Context) (bool, error) {
	if len(s.rungs) < 2 {
		return false, nil
	}
	top := s.rungs[len(s.rungs)-1]
	at, _ := slices.BinarySearch(s.rungs, top/16)
	small, large := s.samples[s.rungs[at]], s.samples[top]
	for range 3 {
		if err := s.clockRuns(ctx, []int64{s.rungs[at], top}, 1); err != nil {
			return false, err
		}
		rise := (stepsOf(large) + 1) / (stepsOf(small) + 1)
		slowing := clockOf(large) / max(clockOf(small), leastTime) / max(rise, 1)
		heavy := clockOf(large) > 30*budgetTime*stepsOf(large)/float64(s.recipe.Budget)
		if slowing < 4 && (slowing < 1.7 || !heavy || clockOf(large) < 1) {
			return false, nil
		}
	}
	return true, nil
}

// byClock times the sizes in the window, and fits those times.
func (r *Report) byClock(ctx context.Context, s *subject) (curve.Answer, error) {
	r.Time.Unit, r.Time.Method = Milliseconds, "CPU time of the solution, the least of 3 runs"
	resolution, rounds := 10*leastTime, 3
	var sizes []int64
	for _, size := range s.rungs {
		if size >= s.rungs[len(s.rungs)-1]/curve.Window || s.probed == nil {
			sizes = append(sizes, size)
		}
	}
	if s.probed == nil {
		r.Time.Method, resolution, rounds = "CPU time of the whole process, the least of 3 runs", 5, 2
		for _, m := range s.samples {
			m.clock = m.process
		}
	}
	if err := s.clockRuns(ctx, sizes, rounds); err != nil {
		return curve.Answer{}, err
	}
	r.Time.Points = s.curve(clockOf)
	if len(r.Time.Points) > 0 {
		resolution = max(resolution, 2*r.Time.Points[0].Value) // starting up varies by about as much as it takes
	}
	return curve.Classify(r.Time.Points, curve.ClockNoise(resolution)), nil
}

func (r *Report) analyseMemory(s *subject) {
	r.Memory.Points = s.curve(memoryOf)
	if s.weighs() {
		r.Memory.Method = s.recipe.Holds + ", beyond the input"
		if s.plain.As == driver.Program {
			r.Memory.Method = s.recipe.Holds
		}
		r.Memory.settle("memory", curve.Classify(r.Memory.Points, curve.MemoryNoise(s.recipe.Grain)))
		return
	}
	r.Memory.Method = "peak resident memory of the whole process"
	r.Memory.settle("memory", curve.Answer{Why: "the solution's own share of the process cannot be measured here"})
}
