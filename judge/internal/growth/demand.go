package growth

import (
	"context"
	"math"

	"golang.org/x/sync/errgroup"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/verdict"
)

// Shortfall says that an accepted candidate is slower than its statement demands,
// where no time limit could tell. It returns "" unless the measurement is sure.
func Shortfall(ctx context.Context, e *engine.Engine, job engine.Job, result *engine.Result) string {
	if result.Verdict != verdict.AC || result.Role != problem.Candidate || job.SamplesOnly || job.Trial != nil || len(job.Cases) > 0 {
		return ""
	}
	p, err := e.Load(ctx, job.Problem)
	if err != nil || p.Growth == nil || !p.Growth.Demanded {
		return ""
	}
	// The verdict stands without a measurement, so an error says nothing.
	along, err := p.Sweep()
	if err != nil {
		return ""
	}
	b := &bench{engine: e, inputs: &inputs{problem: p, along: along}}
	own, err := b.open(ctx, job.Solution, engine.Options{As: job.As})
	if err != nil {
		return ""
	}
	defer own.close()
	r := &Report{Time: Finding{Best: along.Time}}
	if own.keepsPace(ctx) || own.sweep(ctx) != nil || r.analyseTime(ctx, own) != nil || !r.Time.Worse() {
		return ""
	}
	return "accepted, but slower than the statement asks: with n = " + along.Size + ", " + r.Time.Sentence
}

// keepsPace reports whether two sizes already show the best class, by the count and
// by the clock. Most accepted solutions do, and are spared the sweep.
func (s *subject) keepsPace(ctx context.Context) bool {
	along := s.inputs.along
	sizes := [2]int64{along.Range.Max / 16, along.Range.Max}
	small, large := float64(sizes[0]), float64(sizes[1])
	allowed, known := map[problem.Class]float64{constant: 1, logarithmic: math.Log(large) / math.Log(small), linear: large / small}[along.Time]
	if !known || s.probed == nil || sizes[0] < max(along.Range.Min, 2) {
		return false
	}
	var samples [2]*sample
	var runs errgroup.Group
	runs.SetLimit(s.engine.Workers())
	for i, size := range sizes {
		runs.Go(func() (err error) { samples[i], err = s.run(ctx, size, true); return err })
	}
	if runs.Wait() != nil {
		return false
	}
	// A factor of log n adds a quarter over these sizes; hidden work adds far more to the clock.
	return stepsOf(samples[1]) <= 1.1*allowed*stepsOf(samples[0])+2 &&
		samples[1].own.Seconds()*1000 <= 1.7*allowed*max(samples[0].own.Seconds()*1000, leastTime)
}
