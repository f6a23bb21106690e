// Package interval does arithmetic on whole numbers, and on ranges of them,
// that stops at the ends of int64. Those ends stand for "no bound". It knows
// nothing of rules.
package interval

import (
	"math"
	"math/bits"
	"slices"
)

// Far is where a bound counts as none, since arithmetic leaves an open end short of int64's.
const Far = math.MaxInt64 / 2

// Plus adds.
func Plus(a, b int64) int64 {
	if sum := a + b; sum > a == (b > 0) {
		return sum
	} else if b > 0 {
		return math.MaxInt64
	}
	return math.MinInt64
}

// Minus subtracts.
func Minus(a, b int64) int64 { return Plus(a, -max(b, -math.MaxInt64)) }

// Times multiplies.
func Times(a, b int64) int64 {
	high, low := bits.Mul64(uint64(max(a, Minus(0, a))), uint64(max(b, Minus(0, b))))
	size := int64(min(low, math.MaxInt64))
	if high > 0 {
		size = math.MaxInt64
	}
	if a < 0 != (b < 0) {
		return -size
	}
	return size
}

// Calculate applies min, max or an operator. It rounds a quotient down, as
// Python does, and must not divide by zero.
func Calculate(op string, a, b int64) int64 {
	switch op {
	case "+":
		return Plus(a, b)
	case "-":
		return Minus(a, b)
	case "*":
		return Times(a, b)
	case "min":
		return min(a, b)
	case "max":
		return max(a, b)
	case "%":
		return a - Calculate("/", a, b)*b
	case "/":
		if a%b != 0 && a < 0 != (b < 0) {
			return a/b - 1
		}
		return a / b
	}
	n := int64(1)
	for range min(b, 64+b%2) {
		n = Times(n, a)
	}
	return n
}

// Interval is the whole numbers from Lo to Hi, or none if Lo is the greater.
type Interval struct{ Lo, Hi int64 }

func Of(lo, hi int64) Interval { return Interval{lo, hi} }
func All() Interval            { return Interval{math.MinInt64, math.MaxInt64} }
func Only(n int64) Interval    { return Interval{n, n} }
func AtLeast(n int64) Interval { return Interval{n, math.MaxInt64} }
func AtMost(n int64) Interval  { return Interval{math.MinInt64, n} }

func (a Interval) Empty() bool              { return a.Lo > a.Hi }
func (a Interval) Has(n int64) bool         { return a.Lo <= n && n <= a.Hi }
func (a Interval) Meet(b Interval) Interval { return Interval{max(a.Lo, b.Lo), min(a.Hi, b.Hi)} }
func (a Interval) Clamp(n int64) int64      { return min(max(n, a.Lo), a.Hi) }
func (a Interval) Width() int64             { return Plus(Minus(a.Hi, a.Lo), 1) }

// Around is the part within reach of the number nearest to n.
func (a Interval) Around(n, reach int64) Interval {
	n = a.Clamp(n)
	return a.Meet(Interval{Minus(n, reach), Plus(n, reach)})
}

// Combine returns all that Calculate can give for a number from each interval.
func Combine(op string, a, b Interval) Interval {
	switch {
	case a.Lo == a.Hi && b.Lo == b.Hi && b.Lo != 0:
		return Only(Calculate(op, a.Lo, b.Lo))
	case op == "%" && b.Lo > 0:
		return Interval{0, b.Hi - 1}
	case op == "%", op == "/" && b.Has(0), op == "^" && (a.Lo < 0 || b.Lo < 0), a.Empty(), b.Empty():
		return All()
	}
	corners := []int64{Calculate(op, a.Lo, b.Lo), Calculate(op, a.Lo, b.Hi), Calculate(op, a.Hi, b.Lo), Calculate(op, a.Hi, b.Hi)}
	return Interval{slices.Min(corners), slices.Max(corners)}
}
