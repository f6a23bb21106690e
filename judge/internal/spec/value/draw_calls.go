package value

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// script draws the calls of a class, whose constructor's arguments are in the frame.
func (d *drawer) script(s *Signature, rules *rulebook, mended bool) (args []any, ok bool) {
	outer, names, calls := d.frame, []any{s.Class}, []any{d.finish()}
	outer.calls = make([]int64, len(s.Methods))
	total, most := s.callLimits(outer)
	d.settled["calls()"] = total.meet(atLeast(0))
	count := d.length("calls()")
	if d.size = min(d.size, 6); d.style == Largest {
		d.size = []int64{8, 30, 3}[d.turn%3] // the size counts calls, not their arguments
	}
	// Each method has its own intervals, under the sizes of this object.
	base, methods := d.settled, make([]drawer, len(s.Methods))
	weights, shared := make([]int, len(s.Methods)), map[string]*palette{}
	for i, scope := range rules.methods {
		m := &methods[i]
		*m = *d
		m.frame, m.settled, m.palettes = scope.frame(outer, nil), maps.Clone(base), map[string]*palette{}
		m.settled.declare(scope)
		m.settled.propagate(scope)
		m.declared, weights[i] = m.settled, 1+d.pick(4)
		if d.style == Largest && d.turn%2 == 1 {
			m.style, m.size = Dense, count/4+1
			m.settled = maps.Clone(m.declared)
			for _, p := range s.Methods[i].Params {
				key := "len(" + scope.keyOf(scope.find(p.Name)) + ")"
				m.settled.limit(key, atMost(max(d.size, m.settled.at(key).lo)))
			}
		}
		for _, p := range s.Methods[i].Params { // a key must come from the same few values in every method
			if at := scope.find(p.Name); !p.Type.hasLength() {
				own := m.palette(at, scope.keyOf(at), p.Type)
				if first := shared[p.Name]; first != nil && first.limits == own.limits && slices.Equal(first.members, own.members) {
					own.window, own.special = first.window, first.special
				}
				shared[p.Name] = own
			}
		}
	}
	for call := range count {
		// Some of the largest inputs fill the object first, and then ask.
		filling := d.style == Largest && d.turn%4 >= 1 && d.turn%4 <= 2 && call < count/2
		for try := range 8 * len(methods) {
			i := d.method(weights)
			m := &methods[i]
			if outer.calls[i] >= most[i].hi || filling && try < 4*len(methods) && len(s.Methods[i].Params) == 0 {
				continue
			}
			if short := slices.IndexFunc(most, func(n interval) bool { return n.lo > 0 }); short >= 0 && call == count-1 && try == 0 && outer.calls[short] < most[short].lo {
				i, m = short, &methods[short]
			}
			m.seen, m.lengths = d.seen, d.lengths
			if m.mayCall(outer) && m.arguments(m.scope, outer) {
				names, calls, d.seen, d.lengths = append(names, s.Methods[i].Name), append(calls, m.finish()), m.seen, m.lengths
				outer.calls[i]++
				break
			}
		}
	}
	for _, t := range rules.threads(names, calls) {
		if m := &methods[t.method]; !t.structure.holds(t.subject) {
			m.every = nil
			for i, v := range t.structure.mend(m, t.subject) {
				*t.cells[i] = v
			}
		}
	}
	args = []any{names, calls}
	return args, mended && s.Check(args) == nil
}

// mayCall judges the rules that no choice of arguments can mend.
func (d *drawer) mayCall(outer *frame) bool {
	d.calls = outer.calls
	return !slices.ContainsFunc(d.clauses, func(c *clause) bool { return len(c.measures) == 0 && !d.holds(c) })
}

func (d *drawer) method(weights []int) int {
	if d.every != nil {
		return d.every.next(len(weights))
	}
	var total int
	for _, weight := range weights {
		total += weight
	}
	i := 0
	for left := d.Index(total); left >= weights[i]; i++ {
		left -= weights[i]
	}
	return i
}

// callLimits works out how many calls there may be, in all and to each method.
func (s *Signature) callLimits(constructor *frame) (total interval, each []interval) {
	var sum int64
	for _, m := range s.Methods {
		each = append(each, constructor.limits(m.Calls))
		sum = plus(sum, each[len(each)-1].hi)
	}
	return constructor.limits(cmp.Or(s.Calls, &Range{Min: 1, Max: math.MaxInt64})).meet(atMost(sum)), each
}
