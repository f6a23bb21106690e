package growth

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/run/probe"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/curve"
	"chalkboard/judge/internal/spec/problem"
)

// subject is a built solution, and what has been measured of it.
type subject struct {
	*bench
	solution problem.Solution
	plain    *engine.Runner
	probed   *engine.Counter // nil where nothing can be counted
	recipe   *probe.Recipe

	samples map[int64]*sample
	rungs   []int64 // the sizes that the curve has a point for, rising
	paired  bool    // each rung takes the worse of two neighbouring sizes
	over    int64   // the least size known to take too long, or 0
	failure *Failure
	stopped string // why the sweep ended below the largest size
	notes   []string
}

// sample is what one input cost.
type sample struct {
	steps, charged int64
	own            time.Duration // the CPU time of the solution itself, while it was counted
	bytes          int64         // -1 if unknown
	process        time.Duration
	clock          time.Duration // the least undisturbed time of several runs; 0 until timed
	inputBytes     int
	output         string
}

func (b *bench) open(ctx context.Context, solution problem.Solution, options engine.Options) (*subject, error) {
	b.tell(solution.Path, 0)
	plain, err := b.engine.Prepare(ctx, b.problem, solution, options)
	if err != nil {
		return nil, err
	}
	s := &subject{bench: b, solution: solution, plain: plain, samples: map[int64]*sample{}}
	if s.recipe, err = probe.For(plain.Language); err != nil {
		plain.Close()
		return nil, err
	} else if s.recipe.Counts != "" {
		if s.probed, err = plain.Counter(ctx, probe.ForGrowth); err != nil {
			s.notes = append(s.notes, "It could not be built with a counter, so only the clock was used.")
		}
	}
	return s, nil
}

func (s *subject) close() {
	s.plain.Close()
	s.dropProbe()
}

func (s *subject) dropProbe() {
	if s.probed != nil {
		s.probed.Close()
		s.probed = nil
	}
}

// weighs reports whether memory is the solution's own, not the whole process's.
func (s *subject) weighs() bool { return s.probed != nil && s.recipe.Holds != "" }

var errProbe = errors.New("it fails only while it is being counted")

const (
	// A run may overshoot its budget of steps this many times before it is cut short.
	overshoot = 4
	// Where nothing is counted, a run that takes this long is the last of its sweep.
	slowRun = 400 * time.Millisecond
)

func (s *subject) limits() sandbox.Limits {
	limits := s.plain.Limits
	limits.CPU = 6 * slowRun
	limits.Wall = max(limits.Wall, 10*limits.CPU) // the machine may be busy
	if s.probed != nil {
		limits.Memory *= 2
	}
	return limits
}

// run measures one input, and stops past so many counts; with 0 it only takes the time. The error may be
// probe.ErrOver, errProbe, a *Failure or a noInput.
func (s *subject) run(ctx context.Context, size, counts int64) (*sample, error) {
	s.tell(s.solution.Path, size)
	input, err := s.inputOf(ctx, size)
	if err != nil {
		return nil, err
	}
	var x kind.Execution
	if s.probed == nil {
		x, err = s.plain.RunWithin(ctx, input, s.limits())
	} else {
		x, err = s.probed.Run(ctx, input, s.limits(), counts)
	}
	if err != nil {
		return nil, err
	} else if x.Exceeded == sandbox.CPULimit {
		return nil, probe.ErrOver
	}
	m := &sample{own: x.CPU, bytes: int64(x.Memory), process: x.CPU, inputBytes: len(input.Text), output: x.Stdout}
	if s.probed != nil {
		var report probe.Report
		report, err = probe.Read(x.Stderr)
		if m.steps, m.charged = report.Steps, report.Charged+report.Moved; report.Own >= 0 {
			m.own = report.Own
		}
		if s.weighs() {
			m.bytes = report.Bytes
		}
		x.CPU, x.Memory = 0, 0 // the probe's share is not held against it
		if ending, _ := s.plain.Ending(x); errors.Is(err, probe.ErrOver) || err == nil && ending == verdict.AC {
			return m, err
		}
		// The plain run is the truth.
		if x, err = s.plain.RunWithin(ctx, input, s.plain.Limits); err != nil {
			return nil, err
		}
	}
	switch ending, reason := s.plain.Ending(x); {
	case ending == verdict.TLE && x.Exceeded != sandbox.WallLimit:
		return nil, probe.ErrOver
	case ending != verdict.AC:
		return nil, &Failure{Verdict: ending, Size: size, Reason: reason}
	case s.probed != nil:
		return nil, errProbe
	}
	return m, nil
}

// A gauge reads one figure from a sample. A negative one is unknown.
type gauge func(*sample) float64

func stepsOf(m *sample) float64  { return float64(m.steps + m.charged) }
func memoryOf(m *sample) float64 { return float64(m.bytes) }

func clockOf(m *sample) float64 {
	if m.clock == 0 {
		return -1
	}
	return m.clock.Seconds() * 1000
}

func (s *subject) timeOf() gauge {
	if s.probed != nil {
		return stepsOf
	}
	return func(m *sample) float64 { return m.process.Seconds() * 1000 }
}

// curve returns the worst cost up to each rung, which evens out sizes that
// happen to be easy, such as the even ones.
func (s *subject) curve(read gauge) []curve.Point {
	points, worst := []curve.Point{}, 0.0
	for _, size := range slices.Sorted(maps.Keys(s.samples)) {
		cost := read(s.samples[size])
		worst = max(worst, cost)
		if _, isRung := slices.BinarySearch(s.rungs, size); isRung && cost >= 0 {
			points = append(points, curve.Point{Size: size, Value: worst})
		}
	}
	return points
}
