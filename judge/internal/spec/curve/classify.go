// Package curve names the class of growth that measured costs follow, and only
// where they leave no doubt. It knows nothing of how they were measured.
package curve

import (
	"fmt"
	"math"
	"slices"

	"chalkboard/judge/internal/spec/problem"
)

// The classes.
const (
	Constant     problem.Class = "1"
	Logarithmic  problem.Class = "log n"
	Linear       problem.Class = "n"
	Linearithmic problem.Class = "n log n"
	Quadratic    problem.Class = "n^2"
	Cubic        problem.Class = "n^3"
	Exponential  problem.Class = "2^n"
)

const (
	// MinPoints is the fewest that a class is read from.
	MinPoints = 5
	// Window is the factor, below the largest size, within which a class is read.
	Window = 32

	noCurve = "the measurements follow no one curve"
)

// Point is the greatest cost seen up to a size. A value may be 0.
type Point struct {
	Size  int64   `json:"size"`
	Value float64 `json:"value"`
}

// Answer is one or two classes, or why there is none.
type Answer struct {
	Classes []problem.Class
	Why     string
}

// Named returns the answer of these classes.
func Named(classes ...problem.Class) Answer { return Answer{Classes: classes} }

// Noise says how far a kind of measurement can be trusted.
type Noise struct {
	relative   float64 // the least scatter to assume, however well a curve fits
	resolution float64 // a smaller rise means nothing
	exact      bool    // it misses nothing, so no rise means no growth
	window     float64 // the class is read from the sizes within this factor of the largest
	faintLog   float64 // the least share of the cost that n log n is looked for in
	drift      float64 // how far the exponent may be off in a way that no scatter shows
}

// CountNoise is that of counted steps.
func CountNoise() Noise {
	return Noise{relative: 0.002, resolution: 3, exact: true, window: Window, faintLog: 0.15}
}

// MemoryNoise allows for containers, which round their sizes up, so that only a long stretch shows the line.
func MemoryNoise(grain float64) Noise {
	return Noise{relative: 0.01, resolution: grain, exact: true, window: 8 * Window, faintLog: 0.8}
}

// ClockNoise allows for caches and compilers at run time, which make a step's time depend on the size.
func ClockNoise(resolution float64) Noise {
	return Noise{relative: 0.04, resolution: resolution, window: Window, faintLog: 0.15, drift: 0.15}
}

// Classify names the class of a curve that never falls.
func Classify(points []Point, n Noise) Answer {
	if len(points) < MinPoints {
		return Answer{Why: "too few sizes could be measured"}
	}
	last := points[len(points)-1]
	top := float64(last.Size)
	// Lower-order terms rule the smallest sizes.
	wide := upper(points, max(top/n.window, min(top/5, 12)))
	rise := last.Value - wide[0].Value
	if rise <= n.resolution {
		// Even so it may be a logarithm, or a line over very few sizes.
		if n.exact && rise > 0 && last.Value-points[0].Value > 2*n.resolution {
			if slow := classifySlow(points, n); len(slow.Classes) > 0 {
				return slow
			}
		}
		if n.exact && rise <= (top-float64(wide[0].Size))/8 {
			return Named(Constant)
		}
		return Answer{Why: "it changes too little to measure"}
	}
	if isExponential(points, n) {
		return Named(Exponential)
	}
	e := fitExponent(wide, n.relative)
	if class, ok := exactPolynomial(wide, e); ok && n.exact {
		return Named(class)
	} else if n.exact && levelsOff(points, n) && (e.best < 0.5 || e.high-e.low > 1) {
		return Named(Constant)
	} else if e.best < 0.5 {
		return classifySlow(points, n)
	}
	// An array that doubles makes a staircase, which is a line at every other size.
	if chain := doublings(upper(points, max(top/(2*n.window), 4))); len(chain) > MinPoints {
		if steady := fitExponent(chain, n.relative); steady.variance < e.variance/25 && e.variance > 0.05*0.05 {
			return nameExponent(steady, chain, n)
		}
	}
	// A curve that bends at the end has not shown its class yet.
	tail := fitExponent(upper(points, top/6), n.relative)
	if tail.low > e.high || tail.high < e.low {
		e.low, e.high = min(e.low, tail.best), max(e.high, tail.best)
	}
	return nameExponent(e, wide, n)
}

// classifySlow looks at every size, as a logarithm needs many doublings to show.
func classifySlow(points []Point, n Noise) Answer {
	all := upper(points, 4)
	return nameExponent(fitExponent(all, n.relative), all, n)
}

// levelsOff reports whether the last three doublings added next to nothing.
func levelsOff(points []Point, n Noise) bool {
	last := points[len(points)-1]
	before := valueAt(points, float64(last.Size)/8)
	return last.Size >= 256 && last.Value-before.Value <= max(last.Value/50, n.resolution/4)
}

// isExponential looks at the slope on logarithmic axes: a power's is steady,
// and an exponential's doubles with the size.
func isExponential(points []Point, n Noise) bool {
	last := points[len(points)-1]
	above := func(share float64) Point {
		p := valueAt(points, share*float64(last.Size))
		return Point{p.Size, max(p.Value-0.9*points[0].Value, n.resolution/4)}
	}
	slope := func(a, b Point) float64 {
		return math.Log(b.Value/a.Value) / math.Log(float64(b.Size)/float64(a.Size))
	}
	quarter, half, most, top := above(0.25), above(0.5), above(0.8), above(1)
	// One jump, where a solution changes its method, is no exponential.
	steady := slope(half, most) > 2 && slope(most, top) > 2
	early, late := slope(quarter, half), slope(half, top)
	if quarter.Value <= n.resolution/4 { // too small to have a slope
		return steady && late > 6.5
	}
	return steady && (late > 7 && early > 2 || n.exact && late > 4.2 && late > 1.3*early)
}

// exactPolynomial names a curve that a whole polynomial follows far better
// than a power does. Over few sizes, n(n+9)/2 looks like no power on the list.
func exactPolynomial(points []Point, e exponent) (problem.Class, bool) {
	if fitShapes(points, polynomial(1)...).variance < 1e-14 {
		return Linear, true
	}
	for degree, class := range []problem.Class{Quadratic, Cubic} {
		f := fitShapes(points, polynomial(degree+2)...)
		perfect := f.variance < 1e-12 && f.lead > 0.02
		near := f.variance < 0.003*0.003 && f.variance < e.variance/16 && f.lead > 0.7 && f.lead < 1.5
		if len(points) > degree+5 && (perfect || near) {
			return class, true
		}
	}
	return "", false
}

// band is the exponents that a class shows over a finite range of sizes.
type band struct {
	class     problem.Class
	low, high float64
}

// bands reach further down than up, as lower-order terms mostly add. What a
// logarithm adds to an exponent depends on the sizes.
func bands(points []Point, faintLog float64) []band {
	log := 1 / (1 + math.Log(float64(points[0].Size)*float64(points[len(points)-1].Size))/2)
	return []band{
		{Logarithmic, -0.2, 0.2},
		{Linear, 0.85, 1 + max(0.3, faintLog)*log},
		{Linearithmic, 1 + faintLog*log, 1 + 1.6*log},
		{Quadratic, 1.8, 2 + 0.6*log},
		{Cubic, 2.7, 3 + log},
	}
}

// nameExponent names the classes that the exponent may belong to.
func nameExponent(e exponent, points []Point, n Noise) Answer {
	const slack = 0.3 // how far the exponent's range may stick out of the named classes
	all := bands(points, n.faintLog)
	met := slices.DeleteFunc(slices.Clone(all), func(b band) bool { return e.low-n.drift > b.high || e.high+n.drift < b.low })
	// A square with a small factor bends a line as a logarithm does, at first.
	if len(met) > 0 && met[len(met)-1].class == Linearithmic && e.low > 1 {
		if square := fitShapes(points, polynomial(2)...); square.lead > 0 && square.variance < fitShapes(points, one, power(1), xLogX).variance/4 {
			return Answer{Why: "it is close to n, but bends upward like n² at the largest sizes"}
		}
	}
	if len(met) > 2 || e.high-e.low > 1 || len(met) > 0 && (e.low < met[0].low-slack || e.high > met[len(met)-1].high+slack) {
		return Answer{Why: noCurve}
	}
	// A class that the range only grazes is not named alone.
	if len(met) == 0 || e.best < met[0].low-0.05-n.drift || e.best > met[len(met)-1].high+0.05+n.drift {
		return Answer{Why: offTheList(e, all)}
	}
	// Nor can a logarithm be told from a kink, where a line changes its slope.
	if len(met) == 1 && met[0].class == Linearithmic && e.variance > 0.03*0.03 && n.exact {
		return Named(Linear, Linearithmic)
	}
	var a Answer
	for _, b := range met {
		a.Classes = append(a.Classes, b.class)
	}
	return a
}

func offTheList(e exponent, all []band) string {
	p := e.best
	if e.high-e.low > 0.06+p/10 {
		return noCurve
	}
	switch above := slices.IndexFunc(all, func(b band) bool { return b.low > p }); above {
	case 0:
		return "it rises ever more slowly"
	case -1:
		return fmt.Sprintf("it rises like n^%.1f, which is faster than n³", p)
	default:
		return fmt.Sprintf("it rises like n^%.1f, between %s and %s", p, Spell(all[above-1].class), Spell(all[above].class))
	}
}
