package growth

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"chalkboard/judge/internal/run/probe"
)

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
			m, r.err = s.run(ctx, n, true)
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
	if f, ok := errors.AsType[*failed](r.err); ok && (s.failure == nil || f.Size < s.failure.Size) {
		s.failure = &f.Failure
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
	_, isFailure := errors.AsType[*failed](err)
	_, isMissing := errors.AsType[noInput](err)
	return err != nil && !isFailure && !isMissing && !errors.Is(err, probe.ErrOver) && !errors.Is(err, errProbe)
}

// clockRuns times each of the sizes a few more times, and keeps the least: a busy
// machine only ever adds. The sizes take turns, so that a slow spell falls on all.
func (s *subject) clockRuns(ctx context.Context, sizes []int64, rounds int) error {
	for range rounds {
		for _, size := range sizes {
			m, err := s.run(ctx, size, false)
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
