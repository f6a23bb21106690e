package growth

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"chalkboard/judge/internal/base/parallel"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/run/probe"
	"chalkboard/judge/internal/spec/curve"
)

const (
	// An input below this many bytes is cheap enough to try its neighbour too.
	cheapInput = 8 << 10
	maxInput   = 4 << 20

	tooLong = "larger inputs would take more than a moment"
)

// sweep measures the solution from the smallest size up to the largest that it
// can afford. Where steps are counted, they decide, so a busy machine changes nothing.
func (s *subject) sweep(ctx context.Context) error {
	err := s.climb(ctx)
	if errors.Is(err, errProbe) && len(s.rungs) < curve.MinPoints {
		s.dropProbe()
		s.samples, s.rungs, s.over = map[int64]*sample{}, nil, 0
		s.notes = append(s.notes, "It cannot be run with a counter, so only the clock was used.")
		err = s.climb(ctx)
	}
	if err == nil {
		if s.paired, err = s.uneven(ctx); s.paired {
			s.rungs, s.stopped = nil, ""
			err = s.climb(ctx)
		}
	}
	if errors.Is(err, errProbe) {
		s.stopped, err = "larger inputs fail while they are being counted", nil
	}
	if err != nil || len(s.rungs) == 0 {
		return err
	}
	return s.follow(ctx, s.between())
}

// climb doubles the size. It ends on the largest, so that a doubling array is
// met at the same point of its cycle each time.
func (s *subject) climb(ctx context.Context) error {
	span := s.along.Range
	var ladder []int64
	for size := span.Max; size >= max(span.Min, 1); size /= 2 {
		ladder = append(ladder, size)
	}
	var unmade error
	failures := 0
	for _, size := range slices.Backward(ladder) {
		if s.reach() < size-size/8 {
			return s.closeIn(ctx, size)
		}
		err := s.keep(s.measure(ctx, size))
		if failure, ok := errors.AsType[*Failure](err); ok {
			// A crash on one edge case should not hide the rest; a slow failure is not worth repeating.
			if failures++; failures == 3 || failure.Verdict != verdict.RE && failure.Verdict != verdict.WA {
				return nil
			}
		} else if missing, ok := errors.AsType[noInput](err); ok {
			unmade = missing.error
		} else if errors.Is(err, probe.ErrOver) && len(s.rungs) == 0 {
			return s.overAtOnce(ctx, size)
		} else if errors.Is(err, probe.ErrOver) {
			return s.closeIn(ctx, size)
		} else if err != nil {
			return err
		} else if size < span.Max && (s.effort(size) >= 1 || s.samples[size].inputBytes > maxInput) {
			s.stopped = tooLong
			return nil
		}
	}
	if len(s.rungs) == 0 && s.failure == nil {
		return unmade
	} else if unmade != nil && s.samples[span.Max] == nil && s.failure == nil {
		s.stopped = unmade.Error()
	}
	return nil
}

// overAtOnce finds out who is to blame when even the smallest size takes too long.
func (s *subject) overAtOnce(ctx context.Context, size int64) error {
	input, err := s.inputOf(ctx, size)
	if err != nil {
		return err
	}
	x, err := s.plain.RunWithin(ctx, input, s.plain.Limits)
	if ending, reason := s.plain.Ending(x); err == nil && ending != verdict.AC {
		s.failure = &Failure{Verdict: ending, Size: size, Reason: reason}
	} else if err == nil && s.probed != nil {
		return errProbe
	}
	return err
}

// effort is the share of one run's budget that a size took, beyond what the smallest took.
func (s *subject) effort(size int64) float64 {
	const chargesPerStep = 16 // a library's inner loop is that much quicker
	m, base := s.samples[size], s.samples[s.rungs[0]]
	if before := s.samples[size-1]; s.paired && before != nil && before.steps > m.steps {
		m = before
	}
	if s.probed == nil {
		return float64(m.process-base.process) / float64(slowRun)
	} else if m.process-base.process > 2*slowRun { // work that the count does not see
		return 1
	}
	return float64(m.steps-base.steps+(m.charged-base.charged)/chargesPerStep) / float64(s.recipe.Budget)
}

// reach returns the size at which a steep curve would use up the budget. That
// spares an exponential solution many runs that would only be cut short.
func (s *subject) reach() int64 {
	if len(s.rungs) < 3 || s.probed == nil {
		return math.MaxInt64
	}
	last := s.rungs[len(s.rungs)-1]
	at, _ := slices.BinarySearch(s.rungs, last/2+1)
	before := s.rungs[max(at-1, 0)]
	rise := math.Log(s.effort(last) / s.effort(before))
	if s.effort(before) <= 0 || !(rise > 4*math.Log(float64(last)/float64(before))) {
		return math.MaxInt64
	}
	return last + int64(float64(last-before)*-math.Log(s.effort(last))/rise)
}

// closeIn looks for the largest affordable size below one that is not: an
// exponential solution has only a narrow band worth measuring.
func (s *subject) closeIn(ctx context.Context, over int64) error {
	s.stopped = tooLong
	for range 4 {
		last := s.rungs[len(s.rungs)-1]
		size := s.reach()
		if size >= over {
			size = last + (over-last)/2
		}
		if size <= last || s.effort(last) > 0.2 {
			break
		}
		if err := s.keep(s.measure(ctx, size)); fatal(err) {
			return err
		} else if err != nil {
			over = size
		}
	}
	return nil
}

// between returns more sizes for the window that the class is read from.
func (s *subject) between() []int64 {
	return slices.DeleteFunc(curve.Between(s.rungs[len(s.rungs)-1]), func(size int64) bool {
		return size < max(s.along.Range.Min, 1) || slices.Contains(s.rungs, size)
	})
}

// follow measures the given sizes, several at once, up to one that takes too long.
func (s *subject) follow(ctx context.Context, sizes []int64) error {
	for batch := range slices.Chunk(sizes, 2*s.engine.Workers()) {
		rungs := make([]rung, len(batch))
		parallel.Each(batch, s.engine.Workers(), func(i int, size int64) { rungs[i] = s.measure(ctx, size) })
		over := false
		for _, r := range rungs {
			if err := s.keep(r); fatal(err) {
				return err
			}
			over = over || errors.Is(r.err, probe.ErrOver)
		}
		if over {
			break
		}
	}
	return nil
}

// rung is the runs at one size and just below it.
type rung struct {
	size    int64
	samples map[int64]*sample
	err     error
}

// measure runs a size and, where parity matters, the one before.
func (s *subject) measure(ctx context.Context, size int64) rung {
	r := rung{size: size, samples: map[int64]*sample{}}
	sizes := []int64{size}
	if s.paired && size > max(s.along.Range.Min, 1) {
		sizes = append(sizes, size-1)
	}
	for _, n := range sizes {
		m := s.samples[n]
		if m == nil && s.over > 0 && n >= s.over {
			return rung{size: size, err: probe.ErrOver}
		} else if m == nil {
			m, r.err = s.run(ctx, n, overshoot*s.recipe.Budget)
		}
		if _, missing := errors.AsType[noInput](r.err); missing && n < size {
			r.err = nil
		} else if r.err != nil {
			break
		} else {
			r.samples[n] = m
		}
	}
	return r
}

// uneven reports whether the cost jumps between neighbouring sizes, as it does
// where even sizes are easy. It tries the two largest that are cheap to make.
func (s *subject) uneven(ctx context.Context) (bool, error) {
	tried := 0
	for _, size := range slices.Backward(slices.Clone(s.rungs)) {
		m := s.samples[size]
		if m.inputBytes > cheapInput || size <= max(s.along.Range.Min, 2) || tried == 2 {
			continue
		}
		tried++
		r := s.measure(ctx, size-1)
		if fatal(r.err) {
			return false, r.err
		} else if _, missing := errors.AsType[noInput](r.err); missing {
			continue
		} else if r.err != nil {
			return true, nil
		}
		s.samples[size-1] = r.samples[size-1]
		// Even a cube rises by only 3/n from one size to the next.
		step := math.Log((s.timeOf()(m) + 1) / (s.timeOf()(r.samples[size-1]) + 1))
		if step < -0.1 || step > 0.1+4/float64(size) {
			return true, nil
		}
	}
	return false, nil
}

// keep records a rung, and returns its error.
func (s *subject) keep(r rung) error {
	if f, ok := errors.AsType[*Failure](r.err); ok && (s.failure == nil || f.Size < s.failure.Size) {
		s.failure = f
	}
	if errors.Is(r.err, probe.ErrOver) && (s.over == 0 || r.size < s.over) {
		s.over = r.size
	}
	if r.err != nil {
		return r.err
	}
	maps.Copy(s.samples, r.samples)
	if at, found := slices.BinarySearch(s.rungs, r.size); !found {
		s.rungs = slices.Insert(s.rungs, at, r.size)
	}
	return nil
}

// fatal tells the judge's own failure from a size that gave no point.
func fatal(err error) bool {
	_, isFailure := errors.AsType[*Failure](err)
	_, isMissing := errors.AsType[noInput](err)
	return err != nil && !isFailure && !isMissing && !errors.Is(err, probe.ErrOver) && !errors.Is(err, errProbe)
}

// clockRuns times each of the sizes a few more times, and keeps the least: a busy
// machine only ever adds. The sizes take turns, so that a slow spell falls on all.
func (s *subject) clockRuns(ctx context.Context, sizes []int64, rounds int) error {
	for range rounds {
		for _, size := range sizes {
			m, err := s.run(ctx, size, 0)
			if fatal(err) {
				return fmt.Errorf("cannot time %s: %w", s.solution.Path, err)
			}
			if kept := s.samples[size]; err == nil && (kept.clock == 0 || m.own < kept.clock) {
				kept.clock = max(m.own, 1)
			}
		}
	}
	return nil
}
