package curve

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"chalkboard/judge/internal/spec/problem"
)

// swept returns a cost at the sizes of a sweep up to top, as a curve that never falls.
func swept(top int64, cost func(n float64) float64) []Point {
	sizes := Between(top)
	for size := top; size >= 1; size /= 2 {
		sizes = append(sizes, size)
	}
	slices.Sort(sizes)
	var points []Point
	worst := 0.0
	for _, size := range slices.Compact(slices.DeleteFunc(sizes, func(n int64) bool { return n < 1 })) {
		worst = max(worst, cost(float64(size)))
		points = append(points, Point{size, worst})
	}
	return points
}

type model struct {
	class problem.Class
	tops  []int64
	cost  func(n float64) float64
}

func models() []model {
	return []model{
		{Logarithmic, []int64{5000, 1 << 31}, math.Log2},
		{Linear, []int64{45, 1000, 100000}, func(n float64) float64 { return n }},
		{Linearithmic, []int64{2500, 100000}, func(n float64) float64 { return n * (math.Log2(n) + 1) }},
		{Quadratic, []int64{77, 1000, 3000}, func(n float64) float64 { return n * (n + 3) / 2 }},
		{Cubic, []int64{100, 400}, func(n float64) float64 { return n * n * (n + 1) / 6 }},
		{Exponential, []int64{10, 24}, func(n float64) float64 { return math.Pow(2, n) }},
		{Exponential, []int64{35, 80}, func(n float64) float64 { return math.Pow(1.3, n) }},
	}
}

func TestNoisyCurvesAreNamedAndNeverWrongly(t *testing.T) {
	for _, kind := range []struct {
		name    string
		scatter float64
		noise   Noise
		named   float64 // the least share that must be named, alone or among two
	}{
		{"exact counts", 0, CountNoise(), 1},
		{"counts on random inputs", 0.02, CountNoise(), 0.95},
		{"a quiet clock", 0.05, ClockNoise(1), 0.8},
		{"a busy clock", 0.2, ClockNoise(1), 0.3},
		{"a useless clock", 0.8, ClockNoise(1), 0},
	} {
		random := rand.New(rand.NewPCG(1, 2))
		total, right := 0, 0
		for _, m := range models() {
			for _, top := range m.tops {
				for range 8 {
					factor, fixed := 1+9*random.Float64(), 20*random.Float64()
					points := swept(top, func(n float64) float64 {
						return (fixed + factor*m.cost(n)) * math.Exp(kind.scatter*random.NormFloat64())
					})
					got := Classify(points, kind.noise)
					if total++; slices.Contains(got.Classes, m.class) {
						right++
					} else if len(got.Classes) > 0 {
						t.Errorf("%s: %s up to %d was called %v: %v", kind.name, m.class, top, got.Classes, points)
					} else if got.Why == "" {
						t.Errorf("%s: no class and no reason for %v", kind.name, points)
					}
				}
			}
		}
		t.Logf("%s: %d of %d named", kind.name, right, total)
		if float64(right) < kind.named*float64(total) {
			t.Errorf("%s: only %d of %d were named", kind.name, right, total)
		}
	}
}

func TestShapesThatMislead(t *testing.T) {
	for _, c := range []struct {
		name string
		top  int64
		cost func(n float64) float64
		want string // the classes, or words of the reason for none
	}{
		{"constant", 1000, func(float64) float64 { return 6 }, "1"},
		{"no steps at all", 1000, func(float64) float64 { return 0 }, "1"},
		{"one more branch for odd sizes", 1000, func(n float64) float64 { return 6 + math.Mod(n, 2) }, "1"},
		{"bounded by the alphabet", 50000, func(n float64) float64 { return min(n, 95) }, "1"},
		{"a line under a fixed table", 45, func(n float64) float64 { return 1000 + n }, "n"},
		{"whole halvings", 5000, func(n float64) float64 { return math.Floor(math.Log2(n)) + 1 }, "log n"},
		{"a staircase", 1<<22 - 1, func(n float64) float64 { return math.Exp2(math.Floor(math.Log2(n)) + 2) }, "n"},
		{"a sort beside heavy passes", 10000, func(n float64) float64 { return n * (math.Log2(n) + 10) }, "n log n"},
		{"a square with a large linear term", 20, func(n float64) float64 { return n * (n + 19) / 2 }, "n²"},
		{"a square with a tiny factor", 1000, func(n float64) float64 { return n + n*n/3000 }, "n²"},
		{"triples", 20, func(n float64) float64 { return 1 + n*(n-1)*(n-2)/6 }, "n³"},
		{"permutations", 6, func(n float64) float64 { return math.Gamma(n+1) * n }, "2ⁿ"},
		{"a root", 100000, math.Sqrt, "between log n and n"},
		{"n times its root", 100000, func(n float64) float64 { return n * math.Sqrt(n) }, "between n log n and n²"},
		{"a fourth power", 100, func(n float64) float64 { return math.Pow(n, 4) }, "faster than n³"},
		{"a fifth power", 40, func(n float64) float64 { return 50 + math.Pow(n, 5) }, "faster than n³"},
		{"a kink", 100000, func(n float64) float64 { return n + max(n-20000, 0)/2 }, "it rises like"},
		{"a change of method", 1000, func(n float64) float64 { return 5 + 1e6*math.Floor(n/900) }, "no one curve"},
		{"three sizes", 3, func(n float64) float64 { return n }, "too few sizes"},
	} {
		got := Classify(swept(c.top, c.cost), CountNoise())
		if SpellAll(got.Classes) != c.want && (len(got.Classes) > 0 || len(c.want) < 8 || !strings.Contains(got.Why, c.want)) {
			t.Errorf("%s: got %v %q, want %s", c.name, got.Classes, got.Why, c.want)
		}
	}
}

func TestAFlatClockIsNotCalledConstant(t *testing.T) {
	if got := Classify(swept(1000, func(n float64) float64 { return 20 + n/1000 }), ClockNoise(10)); len(got.Classes) > 0 {
		t.Errorf("got %v", got.Classes)
	}
}
