package growth

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"chalkboard/judge/internal/problem"
)

const (
	constant     problem.Class = "1"
	logarithmic  problem.Class = "log n"
	linear       problem.Class = "n"
	linearithmic problem.Class = "n log n"
	quadratic    problem.Class = "n^2"
	cubic        problem.Class = "n^3"
	exponential  problem.Class = "2^n"

	minPoints = 5
)

// answer is one or two classes, or why there is none.
type answer struct {
	classes []problem.Class
	why     string
}

func named(classes ...problem.Class) answer { return answer{classes: classes} }

// noise says how far a kind of measurement can be trusted.
type noise struct {
	relative   float64 // the least scatter to assume, however well a curve fits
	resolution float64 // a smaller rise means nothing
	exact      bool    // so no rise means no growth
}

var countNoise = noise{relative: 0.003, resolution: 3, exact: true}

// classify names the class of a rising curve.
func classify(points []Point, n noise) answer {
	if len(points) < minPoints {
		return answer{why: "too few sizes could be measured"}
	}
	wide := upper(points, window)
	first, last := wide[0], wide[len(wide)-1]
	if rise := last.Value - first.Value; rise <= n.resolution {
		if n.exact && rise <= float64(last.Size-first.Size)/8 {
			return named(constant)
		}
		return answer{why: "it changes too little to measure"}
	}
	tail := upper(points, 4)
	if isExponential(tail, n) {
		return named(exponential)
	}
	e := exponent(wide, n)
	if e.best < 0.5 {
		wide = upper(points, float64(last.Size)/4)
		e = exponent(wide, n)
	}
	return nameExponent(e, wide)
}

func upper(points []Point, factor float64) []Point {
	least := float64(points[len(points)-1].Size) / factor
	at := slices.IndexFunc(points, func(p Point) bool { return float64(p.Size+1) > least })
	return points[max(min(at, len(points)-minPoints), 0):]
}

func misfit(points []Point, shape func(n float64) float64) float64 {
	x, y, w := make([]float64, len(points)), make([]float64, len(points)), make([]float64, len(points))
	for i, p := range points {
		x[i], y[i] = shape(float64(p.Size)), p.Value
		w[i] = 1 / math.Pow(max(p.Value, 1e-9), 2)
	}
	scale := w[len(w)-1]
	for i := range w {
		w[i] /= scale
	}
	a, b := stat.LinearRegression(x, y, w, false)
	sum := 0.0
	for i := range x {
		sum += w[i] * math.Pow(y[i]-a-b*x[i], 2)
	}
	return sum * scale
}

type estimate struct{ low, best, high, misfit float64 }

func exponent(points []Point, n noise) estimate {
	e := estimate{misfit: math.Inf(1)}
	top := float64(points[len(points)-1].Size)
	at := func(p float64) float64 {
		return misfit(points, func(n float64) float64 { return (math.Pow(n/top, p) - 1) / p })
	}
	for p := -1.0025; p < 9; p += 0.005 {
		if m := at(p); m < e.misfit {
			e.best, e.misfit = p, m
		}
	}
	bound := e.misfit + 9*max(e.misfit/float64(len(points)-3), n.relative*n.relative)
	for e.low = e.best; e.low > -1 && at(e.low-0.005) <= bound; e.low -= 0.005 {
	}
	for e.high = e.best; e.high < 9 && at(e.high+0.005) <= bound; e.high += 0.005 {
	}
	return e
}

func isExponential(tail []Point, n noise) bool { return exponent(tail, n).low > 4.5 }

func nameExponent(e estimate, points []Point) answer {
	bands := []struct {
		class     problem.Class
		low, high float64
	}{{logarithmic, -0.2, 0.2}, {linear, 0.85, 1.04}, {linearithmic, 1.04, 1.3}, {quadratic, 1.8, 2.15}, {cubic, 2.7, 3.25}}
	var a answer
	for _, b := range bands {
		if e.low <= b.high && e.high >= b.low {
			a.classes = append(a.classes, b.class)
		}
	}
	if len(a.classes) == 0 || len(a.classes) > 2 || e.high-e.low > 0.6 {
		return answer{why: fmt.Sprintf("it rises like n^%.1f, which is no class on the list", e.best)}
	}
	return a
}
