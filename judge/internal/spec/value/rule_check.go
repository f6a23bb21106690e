package value

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// letters is a string while a rule reads or changes single characters of it.
type letters []rune

// frame holds the values that the rules of a scope speak of. A term is nil
// where it has no value, as a[i+1] at the end, and a comparison with nil holds.
type frame struct {
	*scope
	values []any
	index  []int64
	calls  []int64       // how often each method has been called
	known  map[*term]any // the lengths and aggregates that no index changes
}

func (s *scope) frame(outer *frame, args []any) *frame {
	f := &frame{scope: s, values: make([]any, len(s.names)), index: make([]int64, s.indices)}
	if outer != nil {
		copy(f.values, outer.values)
		f.calls = outer.calls
	}
	copy(f.values[s.first:], args)
	for at := s.first; at < s.first+len(args); at++ {
		if f.values[at] = flattened(s.names[at].Type, f.values[at]); s.spelled[at] {
			f.values[at] = spelledOut(f.values[at])
		}
	}
	f.redefine()
	return f
}

// flattened puts the values of its nodes in the place of each linked structure: a tree's from left to right.
func flattened(t Type, v any) any {
	items, ok := v.([]any)
	switch {
	case !ok || t.Leaf().Shape() == nil:
		return v
	case t.Kind == TreeNode:
		values, _ := InOrder(items) // a typed tree is well formed
		return values
	case t.Kind != Array:
		return t.Values(v)
	}
	items = slices.Clone(items)
	for i, item := range items {
		items[i] = flattened(*t.Elem, item)
	}
	return items
}

func spelledOut(v any) any {
	return mapLeaves(v, func(v any) any {
		if text, ok := v.(string); ok {
			return letters(text)
		}
		return v
	})
}

func (f *frame) redefine() {
	clear(f.known)
	for at := f.first + f.count; at < len(f.names); at++ {
		if c := f.defined[at]; c != nil {
			f.values[at] = nil
			f.each(c.over, func() bool { f.values[at] = f.eval(c.term); return false })
		}
	}
}

func mapLeaves(v any, change func(any) any) any {
	items, ok := v.([]any)
	if !ok {
		return change(v)
	}
	items = slices.Clone(items)
	for i, item := range items {
		items[i] = mapLeaves(item, change)
	}
	return items
}

// joined copies a value, with strings for its letters.
func joined(v any) any {
	return mapLeaves(v, func(v any) any {
		if text, ok := v.(letters); ok {
			return string(text)
		}
		return v
	})
}

// each runs the indices through all their positions, until visit returns false.
func (f *frame) each(loops []loop, visit func() bool) bool {
	if len(loops) == 0 {
		return visit()
	}
	for i := range positions(f.reach(loops[0].in)) {
		if f.index[loops[0].index] = int64(i); !f.each(loops[1:], visit) {
			return false
		}
	}
	return true
}

func positions(v any) int {
	switch v := v.(type) {
	case []any:
		return len(v)
	case letters:
		return len(v)
	}
	return int(Length(v))
}

func (f *frame) reach(place *term) any {
	v := f.values[place.at]
	for _, index := range place.args {
		i, ok := f.whole(index)
		if items, isList := v.([]any); isList && ok && 0 <= i && i < int64(len(items)) {
			v = items[i]
			continue
		}
		if text, isText := v.(string); isText {
			v = letters(text)
		}
		if !ok || i < 0 || i >= int64(positions(v)) {
			return nil
		}
		v = string(v.(letters)[i])
	}
	return v
}

func (f *frame) whole(t *term) (int64, bool) {
	if t.op == opIndex {
		return f.index[t.at], true
	}
	n, ok := f.eval(t).(int64)
	return n, ok
}

func (f *frame) remember(t *term, work func() any) any {
	v, ok := f.known[t]
	if !ok {
		if v = work(); f.known == nil {
			f.known = map[*term]any{}
		}
		f.known[t] = v
	}
	return v
}

func (f *frame) eval(t *term) any {
	switch t.op {
	case opLiteral:
		return t.leaf
	case opIndex:
		return f.index[t.at]
	case opPlace:
		if t.typ.hasLength() && f.spelled[t.at] {
			return joined(f.reach(t))
		}
		return f.reach(t)
	case "calls":
		return f.calls[t.at]
	case "len":
		switch v := f.reach(t.args[0]); {
		case v == nil:
			return nil
		case t.args[0].typ.holdsItems() || f.spelled[t.args[0].at]:
			return int64(positions(v))
		case len(t.args[0].args) == 0:
			return f.remember(t, func() any { return Length(v) })
		default:
			return Length(v)
		}
	}
	if t.over != nil {
		return f.remember(t, func() any { return f.aggregate(t) })
	}
	if t.op == opRow || t.op == opSpan {
		parts := make([]any, len(t.args))
		for i, arg := range t.args {
			if parts[i] = f.eval(arg); parts[i] == nil {
				return nil
			}
		}
		return parts
	}
	n, ok := f.whole(t.args[0])
	if t.op == "abs" {
		n = max(n, minus(0, n))
	}
	for _, arg := range t.args[1:] {
		next, known := f.whole(arg)
		if ok = ok && known && (next != 0 || t.op != "/" && t.op != "%"); ok {
			n = calculate(t.op, n, next)
		}
	}
	if !ok {
		return nil
	}
	return n
}

func (f *frame) gather(over []loop, t *term) (items []any) {
	f.each(over, func() bool {
		if v := f.eval(t); v != nil {
			items = append(items, v)
		}
		return true
	})
	return items
}

func (f *frame) aggregate(t *term) any {
	items := f.gather(t.over, t.args[0])
	var n int64
	switch {
	case t.op == "unique":
		n = int64(len(setOf(items)))
	case t.op == "count":
		sought := f.eval(t.args[1])
		n = int64(len(slices.DeleteFunc(items, func(v any) bool { return order(v, sought) != 0 })))
	case t.op == "sum":
		for _, v := range items {
			n = plus(n, v.(int64))
		}
	case len(items) == 0:
		return nil
	case t.op == "min":
		return slices.MinFunc(items, Compare)
	default:
		return slices.MaxFunc(items, Compare)
	}
	return n
}

// identity makes any value a key of a map.
func identity(v any) any {
	if _, ok := v.([]any); ok {
		return Format(v)
	}
	return v
}

func setOf(items []any) map[any]bool {
	set := make(map[any]bool, len(items))
	for _, v := range items {
		set[identity(v)] = true
	}
	return set
}

// order is Compare, and also takes a whole number beside a double.
func order(a, b any) int {
	_, doubleA := a.(float64)
	if _, doubleB := b.(float64); doubleA != doubleB {
		x, _ := finite(a)
		y, _ := finite(b)
		return cmp.Compare(x, y)
	}
	return Compare(a, b)
}

func (f *frame) contains(set *term, v any) bool {
	switch {
	case set.op == opSpan:
		lo, hi := f.eval(set.args[0]), f.eval(set.args[1])
		return lo == nil || hi == nil || order(lo, v) <= 0 && order(v, hi) <= 0
	case set.op == opSet:
		return slices.ContainsFunc(set.args, func(member *term) bool {
			return member.op == opSpan && f.contains(member, v) || member.op != opSpan && order(f.eval(member), v) == 0
		})
	case set.op == opPlace && len(set.args) == 0:
		return f.remember(set, func() any { return setOf(elements(f.eval(set))) }).(map[any]bool)[identity(v)]
	}
	return setOf(elements(f.eval(set)))[identity(v)]
}

// holds judges a clause at the present indices.
func (f *frame) holds(c *clause) bool {
	if c.structure != nil {
		return c.structure.holds(f.subject(c))
	}
	a := f.eval(c.args[0])
	if a == nil {
		return true
	}
	if c.op == "in" || c.op == "not in" {
		return f.contains(c.args[1], a) == (c.op == "in")
	}
	b := f.eval(c.args[1])
	if b == nil {
		return true
	}
	sign := order(a, b)
	return sign < 0 && c.op != "==" || sign == 0 && (c.op == "<=" || c.op == "==") || sign > 0 && c.op == "!="
}

// loops are the indices for each value of which the clause is judged.
func (c *clause) loops() []loop {
	if c.gathers {
		return nil
	}
	return c.over
}

func (f *frame) check(clauses []*clause) error {
	for _, c := range clauses {
		if c.implied || f.each(c.loops(), func() bool { return f.holds(c) }) {
			continue
		}
		var shown []string
		c.walk(func(t *term) bool {
			if t.op != opPlace {
				return true
			}
			if one := fmt.Sprintf("%s = %s", t.leaf, Brief(joined(f.values[t.at]))); !slices.Contains(shown, one) {
				shown = append(shown, one)
			}
			return true
		})
		return fmt.Errorf("%s breaks the constraint %s", cmp.Or(strings.Join(shown, ", "), "it"), c.text)
	}
	return nil
}
