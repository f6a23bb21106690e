package curve

import (
	"math"
	"slices"
	"strings"

	"chalkboard/judge/internal/spec/problem"
)

// Rank orders the classes, from the one that grows slowest.
func Rank(c problem.Class) int { return slices.Index(problem.Classes(), c) }

// Spell writes a class as people do: n², not n^2.
func Spell(c problem.Class) string {
	return strings.NewReplacer("^2", "²", "^3", "³", "^n", "ⁿ").Replace(string(c))
}

// SpellAll joins classes with "or".
func SpellAll(classes []problem.Class) string {
	words := make([]string, len(classes))
	for i, c := range classes {
		words[i] = Spell(c)
	}
	return strings.Join(words, " or ")
}

// Adjective words a class to follow "is".
func Adjective(c problem.Class) string {
	switch c {
	case Constant:
		return "constant"
	case Exponential:
		return "exponential"
	}
	return Spell(c)
}

// At returns the formula of a class at a size.
func At(c problem.Class, size int64) float64 {
	n := float64(size)
	return []float64{1, math.Log2(n + 1), n, n * math.Log2(n+1), n * n, n * n * n, math.Exp2(n)}[Rank(c)]
}

// Power returns the p for which the last two doublings of a curve rise like nᵖ.
func Power(points []Point) float64 {
	last := points[len(points)-1]
	before := valueAt(points, float64(last.Size)/4)
	if before.Size == last.Size {
		return 0
	}
	return math.Log((last.Value+1)/(before.Value+1)) / math.Log(float64(last.Size)/float64(before.Size))
}

// Between returns the sizes that fill in the window of a curve whose sizes halve from top.
func Between(top int64) []int64 {
	var sizes []int64
	for size := float64(top) / math.Sqrt2; size >= float64(top)/Window; size /= 2 {
		sizes = append(sizes, int64(math.Round(size)))
	}
	if top <= 256 {
		for i := int64(3); i < 12; i++ {
			sizes = append(sizes, top*i/12)
		}
	}
	slices.Sort(sizes)
	return slices.Compact(sizes)
}
