package value

import (
	"cmp"
	"slices"
)

// mend changes the frame's values until every clause holds, and reports whether it got there.
func (d *drawer) mend() bool {
	const rounds = 16
	count := d.every
	d.every = nil // an enumeration counts the values drawn, not their repairs
	defer func() { d.every = count }()
	unbroken := 0 // the clauses in a row that have held
	for round := 0; round < rounds && !d.Spent(); round++ {
		for _, c := range d.clauses {
			if unbroken++; unbroken > len(d.clauses) {
				return true
			}
			d.redefine()
			d.each(c.loops(), func() bool {
				// A graph that happens to hold is shapeless, so it is mostly built anew.
				if d.holds(c) && (round > 0 || count != nil || d.shrinks || c.structure == nil || c.structure.takes != someEdges) {
					return true
				}
				if unbroken = 0; c.structure == nil {
					d.mendComparison(c, round)
				} else if s := d.subject(c); s.whole != nil || c.gathers {
					d.scatter(c, c.structure.mend(d, s))
				}
				return true
			})
		}
	}
	return unbroken >= len(d.clauses)
}

// put stores a value at a place, at the present indices.
func (d *drawer) put(place *term, v any) {
	if place.op == opRow {
		for i, part := range place.args {
			d.put(part, v.([]any)[i])
		}
		return
	}
	if d.spelled[place.at] && place.typ.hasLength() {
		v = spelledOut(v)
	}
	if len(place.args) == 0 {
		d.values[place.at] = v
		return
	}
	last := len(place.args) - 1
	i, _ := d.whole(place.args[last])
	switch list := d.reach(&term{at: place.at, args: place.args[:last]}).(type) {
	case []any:
		list[i] = v
	case letters:
		list[i] = rune(code(v))
	}
}

func (d *drawer) putItems(place *term, items []any) {
	if place.typ.Kind != String {
		d.put(place, append([]any{}, items...))
		return
	}
	text := make([]rune, len(items))
	for i, item := range items {
		text[i] = rune(code(item))
	}
	d.put(place, string(text))
}

func (d *drawer) scatter(c *clause, items []any) {
	if !c.gathers {
		d.putItems(c.args[0], items)
		return
	}
	d.each(c.over, func() bool {
		if d.eval(c.args[0]) != nil && len(items) > 0 {
			d.put(c.args[0], items[0])
			items = items[1:]
		}
		return true
	})
}

// fresh draws another value for a place.
func (d *drawer) fresh(place *term) any {
	if place.op == opRow {
		row := make([]any, len(place.args))
		for i, part := range place.args {
			row[i] = d.fresh(part)
		}
		return row
	}
	d.budget = max(d.budget, d.size)
	key := place.wide
	if len(place.args) > 1 && place.args[0].op != opLiteral {
		key = place.key
	}
	if p := d.palette(place.at, key, place.typ); p != nil {
		return p.value(d.one(p))
	}
	if old := d.reach(place); old != nil && d.style == Largest {
		return joined(d.fillTo(place.at, key, place.typ, int64(positions(old))))
	}
	return joined(d.fill(place.at, key, place.typ))
}

// freshPart draws another element for a list.
func (d *drawer) freshPart(list *term) any {
	if p := d.palette(list.at, list.wide+"[*]", list.typ.part()); p != nil {
		return p.value(d.one(p))
	}
	d.budget = max(d.budget, min(d.size, 10))
	return joined(d.fillTo(list.at, list.wide, list.typ, 1)).([]any)[0]
}

// freedom ranks what to change first: the less else depends on it, the higher.
func (d *drawer) freedom(m *term) int {
	from := d.settled.of(m)
	switch place := inside(m); {
	case m.op == opPlace && (m.at < d.first || d.defined[m.at] != nil), m.op == "len" && m.args[0].at < d.first:
		return 0
	case m.op == opPlace && place == nil && d.shrinks:
		return 4
	case m.op == opPlace && place == nil && from.lo != from.hi:
		return 6
	case m.op == opPlace && place != nil:
		return 5
	case m.over != nil:
		return 3
	case place != nil:
		return 2
	}
	return 1
}

func (d *drawer) mendComparison(c *clause, round int) {
	a, b := c.args[0], c.args[1]
	if (c.op == "<" || c.op == "<=") && a.op == opPlace && b.op == opPlace && a.typ.Kind == b.typ.Kind && d.freedom(a) == d.freedom(b) && d.freedom(a) > 1 {
		x, y := d.eval(a), d.eval(b)
		d.put(a, y)
		d.put(b, x)
		if d.holds(c) {
			return
		}
	}
	targets := slices.DeleteFunc(slices.Clone(c.measures), func(m *term) bool { return d.freedom(m) == 0 })
	if round > 0 && d.Chance(0.5) {
		slices.Reverse(targets)
	}
	if round < 4 || d.Chance(0.5) {
		slices.SortStableFunc(targets, func(x, y *term) int { return cmp.Compare(d.freedom(y), d.freedom(x)) })
	}
	if c.op == "in" || c.op == "not in" {
		targets = slices.DeleteFunc(targets, func(m *term) bool { return m == b })
	}
	defer func() { d.loose = false }()
	for _, m := range targets {
		const tries = 12
		for try := range tries {
			if d.loose = try >= tries/2; !d.change(c, m, try) {
				break
			}
			if m.op != opPlace || inside(m) == nil {
				d.redefine()
			}
			if d.holds(c) {
				return
			}
		}
	}
}

// change tries another value for one measure of a broken comparison.
func (d *drawer) change(c *clause, m *term, try int) bool {
	other := c.args[0]
	if other == m {
		other = c.args[1]
	}
	switch direct := m.op == opPlace && slices.Contains(c.args, m); {
	case direct && c.op == "in" && other.op == opPlace:
		list := d.reach(other)
		if positions(list) == 0 {
			return false
		}
		if items, ok := list.([]any); ok {
			d.put(m, joined(items[d.Index(len(items))]))
		} else {
			d.put(m, elements(joined(list))[d.Index(positions(list))])
		}
		return true
	case direct && c.op == "in" && other.op == opSet && m == c.args[0]:
		if member := other.args[d.Index(len(other.args))]; member.op != opSpan {
			d.put(m, d.eval(member))
			return true
		}
		fallthrough
	case m.op == opPlace && !m.typ.isWhole() && (c.op != "==" || !direct || m.typ.Kind == Double), direct && (c.op == "!=" || c.op == "not in") && d.freedom(m) > 1:
		d.put(m, d.fresh(m))
		return true
	case m.op == opPlace && !m.typ.isWhole():
		d.put(m, joined(d.eval(other)))
		return true
	}
	allowed := d.declared.of(m)
	if m.op == opPlace && m.typ.Kind == Int {
		allowed = allowed.meet(interval{-1 << 31, 1<<31 - 1})
	}
	narrowing{func(t *term) interval {
		if n, ok := d.eval(t).(int64); ok && t != m {
			return only(n)
		}
		return d.declared.of(t)
	}, func(t *term, to interval) {
		if t == m {
			allowed = allowed.meet(to)
		}
	}}.compare(c)
	now, ok := d.eval(m).(int64)
	if allowed.empty() || !ok {
		return false
	}
	near := allowed.around(now, int64(try))
	n := d.Int(near.lo, near.hi)
	if m.op == opPlace && !d.shrinks && try%2 == 0 {
		drawn := d.fresh(m).(int64)
		if wide := allowed.meet(d.settled.of(m)).around(now, max(4, d.size)); allowed.has(drawn) {
			n = drawn
		} else if !wide.empty() && d.Chance(0.6) {
			n = d.Int(wide.lo, wide.hi)
		}
	}
	switch m.op {
	case opPlace:
		d.put(m, n)
	case "len":
		return d.resize(m.args[0], n)
	default:
		return d.retotal(m, now, n)
	}
	return true
}

func (d *drawer) resize(list *term, n int64) bool {
	if n > maxCells {
		return false
	}
	items := slices.Clone(elements(d.eval(list)))
	for int64(len(items)) < n {
		items = append(items, d.freshPart(list))
	}
	d.putItems(list, items[:n])
	return true
}

// retotal moves an aggregate from one value to another, a cell at a time, from a random cell on.
func (d *drawer) retotal(m *term, now, want int64) bool {
	cell := m.args[0]
	if cell.op != opPlace && cell.op != "len" {
		return false
	}
	left := int64(len(d.gather(m.over, cell)))
	limits, start, seen := d.declared.of(cell).meet(d.settled.of(cell)), d.Int(0, max(0, left-1)), map[any]bool{}
	visit := func() {
		v := d.eval(cell)
		n, _ := v.(int64)
		switch {
		case v == nil || now == want:
		case m.op == "sum":
			to := limits.clamp(plus(n, minus(want, now)))
			if share := minus(want, now) / max(left, 1); left > 1 && !d.loose {
				to = limits.clamp(plus(n, interval{min(0, want-now), max(0, want-now)}.clamp(d.Int(min(0, 2*share-1), max(0, 2*share+1)))))
			}
			if cell.op == "len" && d.resize(cell.args[0], to) {
				now += to - n
			} else if cell.op == opPlace {
				d.put(cell, to)
				now += to - n
			}
		case cell.op != opPlace:
		case m.op == "count":
			sought := d.eval(m.args[1])
			if is := order(v, sought) == 0; !is && now < want {
				d.put(cell, sought)
				now++
			} else if is && now > want {
				loose := d.loose
				d.loose = true
				if other := d.fresh(cell); order(other, sought) != 0 {
					d.put(cell, other)
					now--
				}
				d.loose = loose
			}
		case m.op == "unique":
			if seen[identity(v)] && now < want {
				d.put(cell, d.fresh(cell))
				now++
			}
			seen[identity(v)] = true
		case m.op == "min" && (n < want || want < now) || m.op == "max" && (n > want || want > now):
			if d.put(cell, want); m.op == "min" == (want < now) {
				now = want
			}
		}
		left--
	}
	for _, wrapped := range []bool{false, true} {
		var at int64
		d.each(m.over, func() bool {
			if at++; at <= start == wrapped {
				visit()
			}
			return true
		})
	}
	return true
}
