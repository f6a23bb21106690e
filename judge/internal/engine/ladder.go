package engine

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"chalkboard/judge/internal/base/parallel"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/curve"
	"chalkboard/judge/internal/spec/draw"
	"chalkboard/judge/internal/spec/problem"
)

// ladder is a solution's steps on inputs of rising size. It explains a verdict, and never decides one.
type ladder struct {
	along   problem.Growth
	seed    uint64 // of a pasted problem's case, whose shape the inputs keep; 0 for the problem's own sweep
	points  []curve.Point
	classes []problem.Class // empty if it is off the list
	best    problem.Class   // "" if it is not known
	worse   bool            // it surely grows faster than the best known
	longest int             // the bytes of the longest input that was counted
}

// climb measures along the size that the problem declares. Where it declares
// none, it makes smaller inputs in the same way as the slow case was made.
func (p *pace) climb(ctx context.Context, counter *Counter, slow *casefile.Case) *ladder {
	along, err := p.runner.Problem.Sweep()
	l := &ladder{along: along, best: along.Time}
	if err != nil {
		return l
	}
	if recipe := slow.Generate; recipe != nil && p.runner.Problem.Growth == nil {
		l.along.With, l.seed = recipe.With, recipe.Seed
	}
	l.measure(ctx, counter, l.along.Range.Max)
	bestPower := map[problem.Class]float64{curve.Linear: 1, curve.Linearithmic: 1.2, curve.Quadratic: 2, curve.Cubic: 3}[l.best]
	if l.best == "" {
		reference := &ladder{along: l.along, seed: l.seed}
		if counter, err := p.reference(); err == nil && len(l.points) > 0 {
			reference.measure(ctx, counter, max(l.points[len(l.points)-1].Size, min(l.along.Range.Max, quickSize)))
		}
		if len(reference.points) < curve.MinPoints {
			return l
		}
		if bestPower = curve.Power(reference.points); len(reference.classes) == 1 {
			l.best = reference.classes[0]
		}
	}
	if len(l.classes) > 0 && l.best != "" {
		l.worse = curve.Rank(l.classes[0]) > curve.Rank(l.best)
	} else if len(l.points) >= curve.MinPoints && l.best != curve.Exponential {
		l.worse = curve.Power(l.points) > bestPower+0.5
	}
	return l
}

// quickSize is large enough to show a logarithm, and small enough to take no time.
const quickSize = 2048

// missesDemand returns the ladder of a solution that grows faster than its
// statement asks, or nil. Two sizes clear most solutions.
func (p *pace) missesDemand(ctx context.Context) *ladder {
	along, err := p.runner.Problem.Sweep()
	if err != nil {
		return nil
	}
	counter, err := p.counter()
	if err != nil {
		return nil
	}
	l, large := &ladder{along: along, best: along.Time}, min(along.Range.Max, quickSize)
	small := max(large/32, along.Range.Min, 1)
	ends := l.rungs(ctx, counter, []int64{small, large})
	// A factor of log n nearly doubles the rise.
	if len(ends) == 2 && ends[1].Value <= 1.3*ends[0].Value*curve.At(l.best, large)/curve.At(l.best, small)+4 {
		return nil
	}
	l.measure(ctx, counter, min(along.Range.Max, 8*quickSize))
	if l.worse = len(l.classes) > 0 && curve.Rank(l.classes[0]) > curve.Rank(l.best); !l.worse {
		return nil
	}
	return l
}

// measure climbs to top, or until a size takes more than a moment, and names the class.
func (l *ladder) measure(ctx context.Context, counter *Counter, top int64) {
	const (
		largestInput = 1 << 14          // past this size, making an input takes longer than counting on it
		patience     = 10 * time.Second // for work that the count does not see; a ladder only gives words
	)
	ctx, stop := context.WithTimeout(ctx, patience)
	defer stop()
	var sizes []int64
	for size := float64(top); size >= float64(max(l.along.Range.Min, 2)); size /= math.Sqrt2 {
		if sizes = append(sizes, int64(math.Round(size))); size > 90 { // below that, an exponential has all its sizes
			size /= math.Sqrt2
		}
	}
	if slices.Reverse(sizes); strings.Contains(l.along.Size, "len(") {
		sizes = slices.DeleteFunc(sizes, func(size int64) bool { return size > largestInput })
	}
	sizes = slices.Compact(sizes)
	l.points = l.rungs(ctx, counter, sizes)
	// A steep curve ends after few of them, so the gaps are filled.
	if n := len(l.points); n > 0 && l.points[n-1].Size < 64 {
		l.points = l.rungs(ctx, counter, slices.Compact(slices.Sorted(slices.Values(slices.Concat(sizes[:n], curve.Between(l.points[n-1].Size))))))
	}
	l.classes = curve.Classify(l.points, curve.CountNoise()).Classes
}

// rungs counts rising sizes, up to one that takes more than a moment. A point is the worst cost up to its size.
func (l *ladder) rungs(ctx context.Context, counter *Counter, sizes []int64) (points []curve.Point) {
	var worst int64
	for batch := range slices.Chunk(sizes, counter.runner.engine.Workers()) {
		taken, failures := make([]work, len(batch)), make([]error, len(batch))
		parallel.Each(batch, len(batch), func(i int, size int64) { taken[i], failures[i] = l.rung(ctx, counter, size) })
		for i, size := range batch {
			if taken[i].cut || errors.Is(failures[i], errUnseen) || ctx.Err() != nil {
				return points
			} else if failures[i] != nil { // not every size has an input
				continue
			}
			worst, l.longest = max(worst, taken[i].steps), max(l.longest, taken[i].inputSize)
			if points = append(points, curve.Point{Size: size, Value: float64(worst)}); worst > counter.moment() {
				return points
			}
		}
	}
	return points
}

func (l *ladder) rung(ctx context.Context, counter *Counter, size int64) (work, error) {
	p := counter.runner.Problem
	if size < max(l.along.Range.Min, 1) {
		return work{}, errUncounted
	}
	var drawn problem.Drawn
	var err error
	if l.seed == 0 {
		drawn.Text, err = p.InputOfSize(ctx, l.along.With, size)
	} else {
		drawn, err = p.Generate(ctx, l.along.With, draw.NewSource(l.seed), size)
	}
	if err != nil {
		return work{}, err
	}
	taken, err := counter.countWithin(ctx, casefile.Data{Text: drawn.Text}, 2*counter.moment(), counter.runner.Limits)
	taken.inputSize = len(drawn.Text)
	return taken, err
}

// projected returns the steps at the largest size if the curve goes on as it began, or 0 if that is not known.
func (l *ladder) projected() float64 {
	if len(l.classes) != 1 || l.classes[0] == curve.Exponential {
		return 0
	}
	last := l.points[len(l.points)-1]
	return last.Value * curve.At(l.classes[0], l.along.Range.Max) / curve.At(l.classes[0], last.Size)
}

// clears reports whether a case is so far within the limit that a long count can be spared.
// The projection is for the ladder's largest input, so it is scaled by the two cases' times.
func (l *ladder) clears(cases []*casefile.Case, results []CaseResult, at int, limit int64) bool {
	own := slices.IndexFunc(cases[:len(results)], func(c *casefile.Case) bool {
		return c.Generate != nil && c.Generate.With == l.along.With && c.Generate.Size == l.along.Range.Max
	})
	return l.seed == 0 && own >= 0 && l.projected() > 0 && l.projected()*float64(results[at].CPU/results[own].CPU) < float64(limit)/2
}

// grows words the growth of a ladder that is worse than the best known.
func (l *ladder) grows() string {
	how := "like " + curve.SpellAll(l.classes)
	if len(l.classes) == 0 {
		how = fmt.Sprintf("like n^%.1f", curve.Power(l.points))
	} else if l.classes[0] == curve.Exponential {
		how = "exponentially"
	}
	if l.along.Size == "n" {
		return "time grows " + how
	}
	return "with n = " + l.along.Size + ", time grows " + how
}

// remark is the line for a solution that is accepted, or "" if it is not surely slower than it could be.
func (l *ladder) remark(p *problem.Problem) string {
	if !l.worse {
		return ""
	}
	line := "accepted, but slower than the best known: " + l.grows()
	if p.Growth != nil && p.Growth.Demanded {
		line = "accepted, but slower than the statement asks: " + l.grows()
	}
	if l.best != "" {
		line += "; the best known is " + curve.Adjective(l.best)
	}
	return line
}

// tooSlow is the reason for a case that took more steps than the limit.
func (l *ladder) tooSlow(taken work, limit, best int64) string {
	steps := fmt.Sprintf("%s steps here, and the limit is %s", roughly(float64(taken.steps)), roughly(float64(limit)))
	if taken.cut {
		steps = fmt.Sprintf("more than the limit of %s steps here", roughly(float64(limit)))
	}
	return fmt.Sprintf("too slow for the constraints: it takes %s; the best known takes about %s%s", steps, roughly(float64(best)), l.evidence(limit))
}

// evidence returns the lines on growth that follow the reason for a TLE, if the ladder shows any.
func (l *ladder) evidence(limit int64) string {
	if !l.worse {
		return ""
	}
	lines, top := "\n"+l.grows(), l.along.Range.Max
	if steps := l.projected(); steps > float64(limit) {
		lines += fmt.Sprintf(": about %s steps at n = %s", roughly(steps), humanize.Comma(top))
	}
	if l.best == "" {
		return lines
	}
	needed := l.best
	for _, class := range problem.Classes()[curve.Rank(l.best):] {
		if len(l.classes) > 0 && curve.Rank(class) < curve.Rank(l.classes[0]) && curve.At(class, top) <= float64(limit) {
			needed = class
		}
	}
	if lines += fmt.Sprintf("\nwith n up to %s, ", humanize.Comma(top)); needed == l.best {
		return lines + "the time needed is " + curve.Adjective(l.best) + ", which is the best known"
	}
	return lines + "the time needed is " + curve.Spell(needed) + " or better; the best known is " + curve.Adjective(l.best)
}

// roughly writes a count to two figures.
func roughly(n float64) string {
	unit := math.Pow(10, max(math.Floor(math.Log10(max(n, 1)))-1, 0))
	n = math.Round(n/unit) * unit
	for i, name := range []string{"trillion", "billion", "million"} {
		if scale := math.Pow(1000, float64(4-i)); n >= scale {
			return humanize.Commaf(n/scale) + " " + name
		}
	}
	return humanize.Commaf(n)
}
