package value

import (
	"slices"
	"strings"
)

// Each function here returns items for which its structure is likely to hold.

func (d *drawer) another(s subject) any {
	if s.gathers {
		return d.fresh(s.args[0])
	}
	return d.freshPart(s.args[0])
}

// colours is the palette of the items, if they have one.
func (d *drawer) colours(s subject) *palette {
	list := s.args[0]
	switch {
	case list.op != opPlace:
		return nil
	case s.gathers:
		return d.palette(list.at, list.key, list.typ)
	}
	return d.palette(list.at, list.wide+"[*]", list.typ.part())
}

// separate replaces each repeated item, or drops it when no other value is found.
func (d *drawer) separate(s subject) []any {
	defer func() { d.loose = false }()
	taken, seen, p := setOf(s.items), make(map[any]bool, len(s.items)), d.colours(s)
	counted := p != nil && p.kind != Double && p.kind != Bool && p.kind != String
	var up, down int64 // each only moves outward, so all the searches together are linear
	if counted && len(s.items) > 0 {
		up, down = code(s.items[0]), code(s.items[0])
	}
	items, misses := make([]any, 0, len(s.items)), 0
	free := d.freeRows(s.items, taken)
	for _, v := range s.items {
		if len(free) > 0 && seen[identity(v)] {
			v, free = free[0], free[1:]
		}
		for try := 0; seen[identity(v)] && (try < 2 || !counted && try < 20 && misses < 100); try++ {
			d.loose = try >= 4
			if other := d.another(s); !taken[identity(other)] {
				v = other
			}
		}
		for counted && seen[v] && (up < p.last() || down > p.first()) {
			next := &up
			if up >= p.last() {
				next, down = &down, p.step(down, -1)
			} else {
				up = p.step(up, 1)
			}
			if !taken[p.value(*next)] {
				v = p.value(*next)
			}
		}
		if seen[identity(v)] {
			if misses++; !s.gathers {
				continue
			}
		}
		items, seen[identity(v)], taken[identity(v)] = append(items, v), true, true
	}
	return items
}

// freeRows lists the rows that many rows of whole numbers lack, where they fill most of the
// box that they span. Chance does not find the last free cells of a grid that must be full.
func (d *drawer) freeRows(rows []any, taken map[any]bool) (free []any) {
	const many = 100
	var box []interval
	for _, item := range rows {
		row, _ := item.([]any)
		if len(rows) < many || len(row) == 0 || box != nil && len(row) != len(box) {
			return nil
		}
		for i, cell := range row {
			n, whole := cell.(int64)
			if !whole {
				return nil
			} else if i == len(box) {
				box = append(box, only(n))
			}
			box[i] = interval{min(box[i].lo, n), max(box[i].hi, n)}
		}
	}
	cells := 1.0
	for _, column := range box {
		cells *= float64(column.hi) - float64(column.lo) + 1
	}
	if box == nil || cells > 1.25*float64(len(rows)) {
		return nil
	}
	for cell := range int64(cells) {
		row := make([]any, len(box))
		for i, column := range box {
			width := column.hi - column.lo + 1
			row[i], cell = column.lo+cell%width, cell/width
		}
		if !taken[identity(row)] {
			free = append(free, row)
		}
	}
	d.Shuffle(free)
	return free
}

func (d *drawer) sort(s subject) []any {
	// Rows move with a sorted column, since other rules tie their cells together.
	if cell := s.args[0]; s.gathers && len(cell.args) == 2 && cell.args[1].op == opLiteral {
		rows, column := d.values[cell.at].([]any), cell.args[1].leaf.(int64)
		if column >= 0 && len(rows) == len(s.items) && d.names[cell.at].Type.Item().Kind == Array {
			slices.SortStableFunc(rows, func(a, b any) int { return Compare(joined(a.([]any)[column]), joined(b.([]any)[column])) })
		}
	}
	return sortedCopy(s.items)
}

func (d *drawer) raise(s subject) []any {
	s.items = d.sort(s)
	return sortedCopy(d.separate(s))
}

func (d *drawer) rotate(s subject) []any {
	items, n := sortedCopy(s.items), len(s.items)
	by := []int{d.Index(n), 1, n - 1, 0, n / 2, d.Index(n)}[d.vary(6)] % n
	return slices.Concat(items[by:], items[:by])
}

func (d *drawer) peak(s subject) []any {
	items, n := d.raise(s), len(s.items)
	if len(items) < 3 {
		return s.items
	}
	var left, right []any
	lean := []float64{0.5, 0, 1, 0.5}[d.vary(4)]
	for i, v := range items[:len(items)-1] {
		both := n > len(items) // the values ran out, so some stand on either side
		if both {
			n--
		}
		toLeft := i == 0 || i > 1 && d.Chance(lean)
		if toLeft || both {
			left = append(left, v)
		}
		if !toLeft || both {
			right = append(right, v)
		}
	}
	return slices.Concat(left, items[len(items)-1:], reversed(right))
}

func (d *drawer) mirror(s subject) []any {
	return slices.Concat(s.items[:(len(s.items)+1)/2], joined(reversed(s.items[:len(s.items)/2])).([]any))
}

func (d *drawer) repeat(s subject) []any {
	times, lone := s.pair()
	s.items = s.items[:min(len(s.items), lone+(len(s.items)-lone)/times)]
	items := d.separate(s)
	d.Shuffle(items)
	items = append(items, slices.Repeat(items[min(lone, len(items)):], times-1)...)
	d.Shuffle(items)
	return items
}

// permute ranks the items, which keeps the shape that they were drawn in.
func (d *drawer) permute(s subject) []any {
	items := d.Distinct(len(s.items), 0, int64(len(s.items)-1))
	places := slices.Clone(items)
	slices.SortStableFunc(places, func(a, b any) int { return Compare(s.items[a.(int64)], s.items[b.(int64)]) })
	for rank, place := range places {
		items[place.(int64)] = s.span().lo + int64(rank)
	}
	return items
}

// spread lays intervals end to end, some as single points and some with no room between.
func (d *drawer) spread(s subject) []any {
	list := s.args[0]
	if slices.ContainsFunc(s.items, func(row any) bool { return Length(row) < 2 }) {
		return s.items
	}
	cell := subject{clause: &clause{gathers: true, term: apply("", &term{op: opPlace, at: list.at, typ: list.typ.Leaf(), key: list.wide + "[*][0]", wide: list.wide + "[*][*]"})}}
	for _, row := range s.items {
		cell.items = append(cell.items, row.([]any)[:2]...)
	}
	ends, items := sortedCopy(d.separate(cell)), joined(s.items).([]any)
	points := !slices.ContainsFunc(d.clauses, func(c *clause) bool { return c.op == "<" && c.args[0].key == list.wide+"[*][0]" })
	for i, row := range items {
		if copy(row.([]any), ends[2*i:2*i+2]); points && d.Chance(0.2) {
			row.([]any)[1] = ends[2*i]
		}
	}
	return items
}

func (d *drawer) sortGrid(s subject) []any {
	rows := joined(s.items).([]any)
	width := len(rows[0].([]any))
	if slices.ContainsFunc(rows, func(row any) bool { return len(row.([]any)) != width }) {
		return rows
	}
	for _, row := range rows {
		slices.SortFunc(row.([]any), Compare)
	}
	for j := range width { // sorting the columns leaves the rows sorted
		column := make([]any, len(rows))
		for i, row := range rows {
			column[i] = row.([]any)[j]
		}
		for i, v := range sortedCopy(column) {
			rows[i].([]any)[j] = v
		}
	}
	return rows
}

// balance turns the brackets of a string, and leaves its other characters.
func (d *drawer) balance(s subject) []any {
	var places, open []int
	items := slices.Clone(s.items)
	for i, item := range items {
		if strings.Contains(openers+closers, item.(string)) {
			places = append(places, i)
		}
	}
	odd := len(places) % 2
	for i, at := range places[:len(places)-odd] {
		bracket := items[at].(string)
		if kind := strings.Index(openers+closers, bracket); len(open) == 0 || kind < len(openers) && len(open) < len(places)-odd-i {
			open = append(open, kind%len(openers))
			items[at] = string(openers[kind%len(openers)])
		} else {
			items[at], open = string(closers[open[len(open)-1]]), open[:len(open)-1]
		}
	}
	if odd == 1 {
		return without(items, places[len(places)-1], places[len(places)-1]+1)
	}
	return items
}

func (d *drawer) pickFrom(s subject) (items []any) {
	from := elements(s.other)
	for _, at := range sortedCopy(d.Distinct(min(len(s.items), len(from)), 0, int64(len(from)-1))) {
		items = append(items, joined(from[at.(int64)]))
	}
	return items
}

func (d *drawer) rearrange(s subject) []any {
	items, _ := joined(elements(s.other)).([]any)
	d.Shuffle(items)
	return items
}
