package growth

import (
	"context"
	"errors"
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
		if failure, ok := errors.AsType[*failed](err); ok {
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
