package draw

import (
	"cmp"
	"slices"

	"chalkboard/judge/internal/spec/expr"
	"chalkboard/judge/internal/spec/interval"
	"chalkboard/judge/internal/spec/rule"
	"chalkboard/judge/internal/spec/value"
)

// mend changes the frame's values until every clause holds, and reports whether it got there.
func (d *drawer) mend() bool {
	const rounds = 16
	count := d.every
	d.every = nil // an enumeration counts the values drawn, not their repairs
	defer func() { d.every = count }()
	unbroken := 0 // the clauses in a row that have held
	for round := 0; round < rounds && !d.Spent(); round++ {
		for _, c := range d.Clauses {
			if unbroken++; unbroken > len(d.Clauses) {
				return true
			}
			d.Redefine()
			d.Each(c.Loops(), func() bool {
				// A graph that happens to hold is shapeless, so it is mostly built anew.
				if d.Holds(c) && (round > 0 || count != nil || d.shrinks || !isGraph(c.Op)) {
					return true
				}
				unbroken = 0
				if !c.IsStructure() {
					d.mendComparison(c, round)
				} else if s := d.Subject(c); s.Whole != nil || c.Gathers {
					d.scatter(c, d.mendStructure(s))
				}
				return true
			})
		}
	}
	return unbroken >= len(d.Clauses)
}

// put stores a value at a path, at the present indices.
func (d *drawer) put(path *rule.Term, v any) {
	if path.Op == expr.Row {
		for i, part := range path.Args {
			d.put(part, v.([]any)[i])
		}
		return
	}
	if d.Vars[path.At].Spelled && path.Type.HasLength() {
		v = rule.SpelledOut(v)
	}
	if len(path.Args) == 0 {
		d.Values[path.At] = v
		return
	}
	last := len(path.Args) - 1
	i, _ := d.Whole(path.Args[last])
	switch list := d.Reach(&rule.Term{At: path.At, Args: path.Args[:last]}).(type) {
	case []any:
		list[i] = v
	case rule.Letters:
		list[i] = rune(code(v))
	}
}

func (d *drawer) putItems(path *rule.Term, items []any) {
	if path.Type.Kind != value.String {
		d.put(path, append([]any{}, items...))
		return
	}
	text := make([]rune, len(items))
	for i, item := range items {
		text[i] = rune(code(item))
	}
	d.put(path, string(text))
}

// scatter stores the items of a structure where they were gathered from.
func (d *drawer) scatter(c *rule.Clause, items []any) {
	if !c.Gathers {
		d.putItems(c.Args[0], items)
		return
	}
	d.Each(c.Over, func() bool {
		if d.Eval(c.Args[0]) != nil && len(items) > 0 {
			d.put(c.Args[0], items[0])
			items = items[1:]
		}
		return true
	})
}

// fresh draws another value for a path.
func (d *drawer) fresh(path *rule.Term) any {
	if path.Op == expr.Row {
		row := make([]any, len(path.Args))
		for i, part := range path.Args {
			row[i] = d.fresh(part)
		}
		return row
	}
	d.budget = max(d.budget, d.size)
	key := path.OpenKey
	if len(path.Args) > 1 && path.Args[0].Op != expr.Literal {
		key = path.Key
	}
	if p := d.palette(path.At, key, path.Type); p != nil {
		return p.value(d.one(p))
	}
	if old := d.Reach(path); old != nil && d.style == Largest {
		return rule.Joined(d.fillTo(path.At, key, path.Type, int64(rule.Positions(old))))
	}
	return rule.Joined(d.fill(path.At, key, path.Type))
}

// freshPart draws another element for a list.
func (d *drawer) freshPart(list *rule.Term) any {
	if p := d.palette(list.At, list.OpenKey+"[*]", list.Type.Part()); p != nil {
		return p.value(d.one(p))
	}
	d.budget = max(d.budget, min(d.size, 10))
	return rule.Joined(d.fillTo(list.At, list.OpenKey, list.Type, 1)).([]any)[0]
}

// freedom ranks what to change first: the less else depends on it, the higher.
func (d *drawer) freedom(m *rule.Term) int {
	from := d.settled.Of(m)
	switch path := m.Within(); {
	case m.Op == expr.Path && (m.At < d.First || d.Vars[m.At].Defined != nil), m.Op == "len" && m.Args[0].At < d.First:
		return 0
	case m.Op == expr.Path && path == nil && d.shrinks:
		return 4
	case m.Op == expr.Path && path == nil && from.Lo != from.Hi:
		return 6
	case m.Op == expr.Path && path != nil:
		return 5
	case m.Over != nil:
		return 3
	case path != nil:
		return 2
	}
	return 1
}

func (d *drawer) mendComparison(c *rule.Clause, round int) {
	a, b := c.Args[0], c.Args[1]
	if (c.Op == "<" || c.Op == "<=") && a.Op == expr.Path && b.Op == expr.Path && a.Type.Kind == b.Type.Kind && d.freedom(a) == d.freedom(b) && d.freedom(a) > 1 {
		x, y := d.Eval(a), d.Eval(b)
		d.put(a, y)
		d.put(b, x)
		if d.Holds(c) {
			return
		}
	}
	targets := slices.DeleteFunc(slices.Clone(c.Measures), func(m *rule.Term) bool { return d.freedom(m) == 0 })
	if round > 0 && d.Chance(0.5) {
		slices.Reverse(targets)
	}
	if round < 4 || d.Chance(0.5) {
		slices.SortStableFunc(targets, func(x, y *rule.Term) int { return cmp.Compare(d.freedom(y), d.freedom(x)) })
	}
	if c.Op == "in" || c.Op == "not in" {
		targets = slices.DeleteFunc(targets, func(m *rule.Term) bool { return m == b })
	}
	defer func() { d.loose = false }()
	for _, m := range targets {
		const tries = 12
		for try := range tries {
			d.loose = try >= tries/2
			if !d.change(c, m, try) {
				break
			}
			if m.Op != expr.Path || m.Within() == nil {
				d.Redefine()
			}
			if d.Holds(c) {
				return
			}
		}
	}
}

// change tries another value for one measure of a broken comparison.
func (d *drawer) change(c *rule.Clause, m *rule.Term, try int) bool {
	other := c.Args[0]
	if other == m {
		other = c.Args[1]
	}
	switch direct := m.Op == expr.Path && slices.Contains(c.Args, m); {
	case direct && c.Op == "in" && other.Op == expr.Path:
		list := d.Reach(other)
		if rule.Positions(list) == 0 {
			return false
		}
		if items, ok := list.([]any); ok {
			d.put(m, rule.Joined(items[d.Index(len(items))]))
		} else {
			d.put(m, value.Elements(rule.Joined(list))[d.Index(rule.Positions(list))])
		}
		return true
	case direct && c.Op == "in" && other.Op == expr.Set && m == c.Args[0]:
		if member := other.Args[d.Index(len(other.Args))]; member.Op != expr.Span {
			d.put(m, d.Eval(member))
			return true
		}
		fallthrough
	case m.Op == expr.Path && !m.Type.IsWhole() && (c.Op != "==" || !direct || m.Type.Kind == value.Double), direct && (c.Op == "!=" || c.Op == "not in") && d.freedom(m) > 1:
		d.put(m, d.fresh(m))
		return true
	case m.Op == expr.Path && !m.Type.IsWhole():
		d.put(m, rule.Joined(d.Eval(other)))
		return true
	}
	allowed := d.declared.Of(m)
	if m.Op == expr.Path && m.Type.Kind == value.Int {
		allowed = allowed.Meet(interval.Of(-1<<31, 1<<31-1))
	}
	rule.Narrowing{Of: func(t *rule.Term) interval.Interval {
		if n, ok := d.Eval(t).(int64); ok && t != m {
			return interval.Only(n)
		}
		return d.declared.Of(t)
	}, Limit: func(t *rule.Term, to interval.Interval) {
		if t == m {
			allowed = allowed.Meet(to)
		}
	}}.Compare(c)
	now, ok := d.Eval(m).(int64)
	if allowed.Empty() || !ok {
		return false
	}
	near := allowed.Around(now, int64(try))
	n := d.Int(near.Lo, near.Hi)
	if m.Op == expr.Path && !d.shrinks && try%2 == 0 {
		drawn := d.fresh(m).(int64)
		if wide := allowed.Meet(d.settled.Of(m)).Around(now, max(4, d.size)); allowed.Has(drawn) {
			n = drawn
		} else if !wide.Empty() && d.Chance(0.6) {
			n = d.Int(wide.Lo, wide.Hi)
		}
	}
	switch m.Op {
	case expr.Path:
		d.put(m, n)
	case "len":
		return d.resize(m.Args[0], n)
	default:
		return d.retotal(m, now, n)
	}
	return true
}

func (d *drawer) resize(list *rule.Term, n int64) bool {
	if n > maxValues {
		return false
	}
	items := slices.Clone(value.Elements(d.Eval(list)))
	for int64(len(items)) < n {
		items = append(items, d.freshPart(list))
	}
	d.putItems(list, items[:n])
	return true
}

// retotal moves an aggregate from one value to another, an element at a time, from a random one on.
func (d *drawer) retotal(m *rule.Term, now, want int64) bool {
	element := m.Args[0]
	if element.Op != expr.Path && element.Op != "len" {
		return false
	}
	left := int64(len(d.Gather(m.Over, element)))
	limits, start, seen := d.declared.Of(element).Meet(d.settled.Of(element)), d.Int(0, max(0, left-1)), map[any]bool{}
	visit := func() {
		v := d.Eval(element)
		n, _ := v.(int64)
		switch {
		case v == nil || now == want:
		case m.Op == "sum":
			to := limits.Clamp(interval.Plus(n, interval.Minus(want, now)))
			if share := interval.Minus(want, now) / max(left, 1); left > 1 && !d.loose {
				to = limits.Clamp(interval.Plus(n, interval.Of(min(0, want-now), max(0, want-now)).Clamp(d.Int(min(0, 2*share-1), max(0, 2*share+1)))))
			}
			if element.Op == "len" && d.resize(element.Args[0], to) {
				now += to - n
			} else if element.Op == expr.Path {
				d.put(element, to)
				now += to - n
			}
		case element.Op != expr.Path:
		case m.Op == "count":
			sought := d.Eval(m.Args[1])
			if is := rule.Order(v, sought) == 0; !is && now < want {
				d.put(element, sought)
				now++
			} else if is && now > want {
				loose := d.loose
				d.loose = true
				if other := d.fresh(element); rule.Order(other, sought) != 0 {
					d.put(element, other)
					now--
				}
				d.loose = loose
			}
		case m.Op == "unique":
			if seen[value.MapKey(v)] && now < want {
				d.put(element, d.fresh(element))
				now++
			}
			seen[value.MapKey(v)] = true
		case m.Op == "min" && (n < want || want < now) || m.Op == "max" && (n > want || want > now):
			if d.put(element, want); m.Op == "min" == (want < now) {
				now = want
			}
		}
		left--
	}
	for _, wrapped := range []bool{false, true} {
		var at int64
		d.Each(m.Over, func() bool {
			if at++; at <= start == wrapped {
				visit()
			}
			return true
		})
	}
	return true
}
