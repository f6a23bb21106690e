package curve

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// A shape is one term of a model, as a function of the size over the largest size.
type shape func(x float64) float64

func one(float64) float64 { return 1 }

// power tends to the logarithm as p tends to 0, so one family holds log n too.
func power(p float64) shape {
	return func(x float64) float64 { return (math.Pow(x, p) - 1) / p }
}

func xLogX(x float64) float64 { return x * math.Log(x) }

func polynomial(degree int) []shape {
	shapes := []shape{one}
	for d := 1; d <= degree; d++ {
		shapes = append(shapes, func(x float64) float64 { return math.Pow(x, float64(d)) })
	}
	return shapes
}

// fit is a sum of shapes laid through points by least relative squares.
type fit struct {
	variance float64 // of the relative errors, for each degree of freedom
	lead     float64 // the last shape's weight, as a share of the last value
}

func fitShapes(points []Point, shapes ...shape) fit {
	last := points[len(points)-1]
	if len(points) <= len(shapes) {
		return fit{variance: math.Inf(1)}
	}
	terms, values := mat.NewDense(len(points), len(shapes), nil), mat.NewVecDense(len(points), nil)
	for i, p := range points {
		scale := scaleOf(points, i)
		values.SetVec(i, p.Value/scale)
		for j, f := range shapes {
			terms.Set(i, j, f(float64(p.Size)/float64(last.Size))*last.Value/scale)
		}
	}
	var weights, errs mat.VecDense
	if weights.SolveVec(terms, values) != nil {
		return fit{variance: math.Inf(1)}
	}
	errs.MulVec(terms, &weights)
	errs.SubVec(&errs, values)
	return fit{mat.Dot(&errs, &errs) / float64(len(points)-len(shapes)), weights.AtVec(len(shapes) - 1)}
}

// scaleOf is what a point's error is relative to. A zero borrows the next value.
func scaleOf(points []Point, i int) float64 {
	for i+1 < len(points) && points[i].Value == 0 {
		i++
	}
	return points[i].Value
}

// powerVariance is the variance of fitShapes(points, one, power(p)), found more quickly.
func powerVariance(points []Point, p float64) float64 {
	last := points[len(points)-1]
	x, y, weights := make([]float64, len(points)), make([]float64, len(points)), make([]float64, len(points))
	for i, point := range points {
		x[i], y[i] = power(p)(float64(point.Size)/float64(last.Size)), point.Value/last.Value
		weight := last.Value / scaleOf(points, i)
		weights[i] = weight * weight
	}
	a, b := stat.LinearRegression(x, y, weights, false)
	sum := 0.0
	for i := range x {
		miss := y[i] - a - b*x[i]
		sum += weights[i] * miss * miss
	}
	return sum / float64(len(points)-2)
}

// exponent is the p of the best curve a + b·nᵖ, with the least and the greatest
// p that fit about as well. The constant a takes up start-up and fixed tables.
type exponent struct {
	low, best, high float64
	variance        float64
}

// fitExponent assumes a relative scatter of at least noise.
func fitExponent(points []Point, noise float64) exponent {
	const least, most, step = -1.005, 6, 0.01
	var variances []float64
	for p := least; p < most; p += step {
		variances = append(variances, powerVariance(points, p))
	}
	best := slices.Min(variances)
	// An F test at about 99%: few points give a poor idea of their own scatter.
	free := float64(len(points) - 3)
	t := 2.6 + 6/free + 8/(free*free)
	scatter := max(best*(free+1)/free, noise*noise)
	fits := func(variance float64) bool { return (variance-best)*(free+1) <= t*t*scatter }
	at := func(i int) float64 { return least + step*float64(i) }
	e := exponent{low: at(slices.IndexFunc(variances, fits)), best: at(slices.Index(variances, best)), variance: best}
	slices.Reverse(variances)
	e.high = at(len(variances) - 1 - slices.IndexFunc(variances, fits))
	return e
}

// upper returns the points from a size on, and at least MinPoints of them.
func upper(points []Point, from float64) []Point {
	at := slices.IndexFunc(points, func(p Point) bool { return float64(p.Size+1) > from })
	return points[max(min(at, len(points)-MinPoints), 0):]
}

// doublings returns the points whose sizes halve from that of the last.
func doublings(points []Point) []Point {
	var chain []Point
	want := float64(points[len(points)-1].Size)
	for _, p := range slices.Backward(points) {
		if math.Abs(float64(p.Size)-want) < 1 {
			chain, want = append(chain, p), want/2
		}
	}
	slices.Reverse(chain)
	return chain
}

// valueAt returns the value of the last point at or below a size.
func valueAt(points []Point, size float64) Point {
	found := points[0]
	for _, p := range points {
		if float64(p.Size) <= size+0.5 {
			found = p
		}
	}
	return found
}
