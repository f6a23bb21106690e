package value

import (
	"math"
	"math/bits"
	"slices"
)

// Arithmetic in rules stops at the ends of int64, which stand for "no bound".

func plus(a, b int64) int64 {
	if sum := a + b; sum > a == (b > 0) {
		return sum
	} else if b > 0 {
		return math.MaxInt64
	}
	return math.MinInt64
}

func minus(a, b int64) int64 { return plus(a, -max(b, -math.MaxInt64)) }

func times(a, b int64) int64 {
	high, low := bits.Mul64(uint64(max(a, minus(0, a))), uint64(max(b, minus(0, b))))
	size := int64(min(low, math.MaxInt64))
	if high > 0 {
		size = math.MaxInt64
	}
	if a < 0 != (b < 0) {
		return -size
	}
	return size
}

// calculate rounds a quotient down, as Python does. It must not divide by zero.
func calculate(op string, a, b int64) int64 {
	switch op {
	case "+":
		return plus(a, b)
	case "-":
		return minus(a, b)
	case "*":
		return times(a, b)
	case "min":
		return min(a, b)
	case "max":
		return max(a, b)
	case "%":
		return a - calculate("/", a, b)*b
	case "/":
		if a%b != 0 && a < 0 != (b < 0) {
			return a/b - 1
		}
		return a / b
	}
	n := int64(1)
	for range min(b, 64+b%2) {
		n = times(n, a)
	}
	return n
}

// interval is the whole numbers from lo to hi, or none if lo is the greater.
type interval struct{ lo, hi int64 }

func unbounded() interval      { return interval{math.MinInt64, math.MaxInt64} }
func only(n int64) interval    { return interval{n, n} }
func atLeast(n int64) interval { return interval{n, math.MaxInt64} }
func atMost(n int64) interval  { return interval{math.MinInt64, n} }

func (a interval) empty() bool              { return a.lo > a.hi }
func (a interval) has(n int64) bool         { return a.lo <= n && n <= a.hi }
func (a interval) meet(b interval) interval { return interval{max(a.lo, b.lo), min(a.hi, b.hi)} }
func (a interval) clamp(n int64) int64      { return min(max(n, a.lo), a.hi) }
func (a interval) width() int64             { return plus(minus(a.hi, a.lo), 1) }

// around is the part within reach of the number nearest to n.
func (a interval) around(n, reach int64) interval {
	n = a.clamp(n)
	return a.meet(interval{minus(n, reach), plus(n, reach)})
}

func combine(op string, a, b interval) interval {
	switch {
	case a.lo == a.hi && b.lo == b.hi && b.lo != 0:
		return only(calculate(op, a.lo, b.lo))
	case op == "%" && b.lo > 0:
		return interval{0, b.hi - 1}
	case op == "%", op == "/" && b.has(0), op == "^" && (a.lo < 0 || b.lo < 0), a.empty(), b.empty():
		return unbounded()
	}
	corners := []int64{calculate(op, a.lo, b.lo), calculate(op, a.lo, b.hi), calculate(op, a.hi, b.lo), calculate(op, a.hi, b.hi)}
	return interval{slices.Min(corners), slices.Max(corners)}
}

// narrowing works out what one comparison allows each of its measures, given the others.
type narrowing struct {
	of    func(*term) interval // for a measure, an index or a count of calls
	limit func(measure *term, to interval)
}

func (n narrowing) span(t *term) interval {
	switch {
	case t.op == opLiteral && t.typ.isWhole():
		return only(t.leaf.(int64))
	case t.op == opLiteral:
		return unbounded()
	case t.key != "" || len(t.args) == 0:
		return n.of(t)
	}
	all := n.span(t.args[0])
	if t.op == "abs" {
		return interval{0, max(all.hi, minus(0, all.lo))}
	}
	for _, arg := range t.args[1:] {
		if next := n.span(arg); t.op == opSet || t.op == opSpan {
			all = interval{min(all.lo, next.lo), max(all.hi, next.hi)}
		} else {
			all = combine(t.op, all, next)
		}
	}
	return all
}

func (n narrowing) compare(c *clause) {
	a, b := c.args[0], c.args[len(c.args)-1]
	if c.structure != nil || !a.typ.isNumber() {
		return
	}
	var gap int64
	switch c.op {
	case "in":
		if b.op == opSet || b.op == opSpan {
			n.force(a, n.span(b))
		}
	case "==":
		n.force(a, n.span(b))
		n.force(b, n.span(a))
	case "<":
		if a.typ.isWhole() && b.typ.isWhole() {
			gap = 1
		}
		fallthrough
	case "<=":
		n.force(a, atMost(minus(n.span(b).hi, gap)))
		n.force(b, atLeast(plus(n.span(a).lo, gap)))
	}
}

func (n narrowing) force(t *term, to interval) {
	if t.key != "" {
		n.limit(t, to)
		return
	}
	for i, arg := range t.args {
		other := n.span(t.args[len(t.args)-1-i])
		switch {
		case t.op == "+":
			n.force(arg, combine("-", to, other))
		case t.op == "-" && i == 0:
			n.force(arg, combine("+", to, other))
		case t.op == "-":
			n.force(arg, combine("-", other, to))
		case t.op == "*" && other.lo > 0 && !other.empty() && to.hi >= 0:
			if n.force(arg, atMost(to.hi/other.lo)); to.lo > 0 {
				n.force(arg, atLeast((to.lo-1)/other.hi+1))
			}
		case t.op == "/" && i == 0 && other.lo == other.hi && other.lo > 0:
			n.force(arg, interval{times(to.lo, other.lo), plus(times(to.hi, other.lo), other.lo-1)})
		case t.op == "min":
			n.force(arg, atLeast(to.lo))
		case t.op == "max":
			n.force(arg, atMost(to.hi))
		case t.op == "abs":
			n.force(arg, interval{minus(0, to.hi), to.hi})
		}
	}
}

// domains holds what is known of each measure, by its key.
type domains map[string]interval

func (d domains) at(key string) interval {
	if known, ok := d[key]; ok {
		return known
	}
	return unbounded()
}

func (d domains) of(t *term) interval {
	if t.key == "" {
		return atLeast(0)
	}
	known := d.at(t.key).meet(d.at(t.wide))
	if t.op == "len" || t.op == "count" || t.op == "unique" {
		return known.meet(atLeast(0))
	}
	return known
}

func (d domains) limit(key string, to interval) { d[key] = d.at(key).meet(to) }

// declare enters the constant bounds of a scope's own parameters.
func (d domains) declare(s *scope) {
	for at := s.first; at < s.first+s.count; at++ {
		p, key := s.names[at], s.keyOf(at)
		leaf := key
		for t := p.Type; t.holdsItems(); t = t.Item() {
			leaf += "[*]"
		}
		for key, bounds := range map[string]*Range{"len(" + key + ")": p.Len, "len(" + key + "[*])": p.InnerLen, leaf: p.Range} {
			if bounds != nil && bounds.Text == "" {
				d.limit(key, interval{bounds.Min, bounds.Max})
			}
		}
	}
}

// inside returns the place that a measure is a part of, or nil for one that stands alone.
func inside(measure *term) *term {
	if measure.op == "len" {
		measure = measure.args[0]
	}
	if measure.op != opPlace || len(measure.args) == 0 {
		return nil
	}
	return measure
}

// propagate narrows the domains by the comparisons, and reports whether any input may be left.
func (d domains) propagate(s *scope) bool {
	const rounds = 12 // enough for any chain of bounds that people write
	possible := true
	for round, changed := 0, true; changed && possible && round < rounds; round++ {
		changed = false
		limit := func(key string, was, to interval) interval {
			if to = was.meet(to); to != was {
				d[key], changed = to, true
			}
			return to
		}
		for _, c := range s.clauses {
			if slices.ContainsFunc(c.measures, func(m *term) bool { return !m.plain }) {
				continue
			}
			// What holds for each element says nothing of the rest while there may be no element.
			vacuous := slices.ContainsFunc(c.measures, func(m *term) bool {
				return inside(m) != nil && d.at("len("+s.keyOf(inside(m).at)+")").lo < 1
			})
			narrowing{d.of, func(m *term, to interval) {
				place := inside(m)
				switch {
				case place == nil && vacuous, place != nil && len(c.over) > 0 && m.key != m.wide && place.args[0].op == opLiteral:
				case !limit(m.key, d.of(m), to).empty():
				case place == nil:
					possible = false
				default:
					key := "len(" + s.keyOf(place.at) + ")"
					possible = possible && !limit(key, d.at(key).meet(atLeast(0)), only(0)).empty()
				}
			}}.compare(c)
		}
	}
	return possible
}

// chain carries a bound across a whole expression, as from m*n <= 10^5 to k <= m*n.
// It is no part of propagate, whose domains decide what a seed gives.
func (d domains) chain(s *scope) {
	bounds := slices.DeleteFunc(slices.Clone(s.clauses), func(c *clause) bool { return c.op != "<=" && c.op != "<" })
	for _, low := range bounds {
		for _, high := range bounds {
			if m := low.args[0]; m.plain && sameTerm(low.args[1], high.args[0]) {
				d.limit(m.key, atMost(narrowing{of: d.of}.span(high.args[1]).hi))
			}
		}
	}
}

func sameTerm(a, b *term) bool {
	return a.op == b.op && a.leaf == b.leaf && slices.EqualFunc(a.args, b.args, sameTerm)
}
