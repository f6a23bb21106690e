package value

import (
	"maps"
	"math"
	"slices"
	"strings"
)

// Style is a kind of input that Draw makes. Stored cases hold seeds, so what a
// style gives for a seed must not change once it is released.
type Style string

// The styles.
const (
	Every   Style = "every"   // all the smallest inputs, in turn: see Enumerate
	Dense   Style = "dense"   // small values, close together
	Edges   Style = "edges"   // bounds, sentinels and collisions
	Largest Style = "largest" // as long as the size allows, in a shape that changes with the seed
	// Middling is Largest with the other arguments far from their ends, since a
	// window or a pattern costs most when it is half as long as its list.
	Middling Style = "middling"
)

const (
	maxCells = 1_000_000 // the numbers and characters of one argument
	usual    = 1000      // where no bound is stated, stay where ordinary arithmetic cannot overflow
)

// drawer makes one input. It settles the sizes by the rules' intervals, fills
// each argument, and then mends whatever breaks a rule.
type drawer struct {
	*Source
	*frame
	style Style
	size  int64
	turn  int // picks among the shapes of a style
	every *odometer

	declared domains // by the rules alone
	settled  domains // and by the sizes of this input
	palettes map[string]*palette
	earlier  map[Kind][][]int64 // the lists and strings so far, for later ones to resemble
	seen     []int64            // some of the numbers so far
	lengths  []int64
	budget   int64 // the cells that the argument in hand may still have
	window   int
	loose    bool // draw from the whole range, as the close values have run out
	shrinks  bool
	middling bool // it is of that style, which is otherwise drawn as Largest
}

// Draw makes arguments in a style. They break a constraint only where several
// tries found none that obey, so callers check them.
func (s *Signature) Draw(source *Source, style Style, size int64) (args []any) {
	const tries = 12
	rules, err := s.compiled()
	if err != nil {
		return nil
	}
	turn := source.turn()
	for try := range tries {
		before, mended := len(source.Choices), false
		d := &drawer{Source: source, style: style, size: size, turn: turn + try}
		if style == Middling {
			d.style, d.middling = Largest, true
		}
		if args, mended = s.draw(rules, d); mended || source.Spent() {
			break
		}
		if try >= 2 && size > usual || len(source.Choices)-before > 100*usual && size > 1 { // a miss so costly is not risked again
			size /= 2
		}
	}
	return args
}

func (s *Signature) draw(rules *rulebook, d *drawer) (args []any, mended bool) {
	d.begin(rules.scope)
	d.window = d.pick(6)
	d.settle(s.Class != "")
	mended = d.arguments(rules.scope, nil)
	if s.Class == "" {
		args = s.Mend(d.finish())
		return args, mended && (joins(s.Params) == nil || s.Check(args) == nil) // joining changes a length
	}
	return d.script(s, rules, mended)
}

func (d *drawer) begin(s *scope) {
	d.frame, d.declared = s.frame(nil, nil), domains{}
	d.declared.declare(s)
	d.declared.propagate(s)
	d.settled, d.palettes, d.earlier = maps.Clone(d.declared), map[string]*palette{}, map[Kind][][]int64{}
}

// arguments fills a new frame, lists first, so that a number can be one of their values.
func (d *drawer) arguments(s *scope, outer *frame) bool {
	d.frame = s.frame(outer, nil)
	for _, lists := range []bool{true, false} {
		for at := s.first; at < s.first+s.count; at++ {
			if t := s.names[at].Type; t.hasLength() == lists {
				d.budget = d.budgetOf(at)
				d.values[at] = d.fill(at, s.keyOf(at), t)
			}
		}
	}
	return d.mend()
}

func (d *drawer) budgetOf(at int) int64 {
	key := d.keyOf(at)
	return min(maxCells, d.settled.at("sum(len("+key+"[*]))").hi, d.settled.at("sum(len("+key+"[*][*]))").hi)
}

// finish turns the frame's values into arguments.
func (d *drawer) finish() []any {
	args := make([]any, d.count)
	for i := range args {
		args[i] = d.link(d.names[d.first+i].Type, joined(d.values[d.first+i]))
	}
	return args
}

func (d *drawer) link(t Type, v any) any {
	items, _ := v.([]any)
	switch {
	case t.Kind == TreeNode:
		shapes := []string{"random", "left", "balanced", "right", "zigzag", "random", "random"}
		shape, source := shapes[d.vary(len(shapes))], d.Source
		if d.every != nil {
			shape, source = "random", &Source{every: d.every}
		} else if d.window%2 == 0 { // trees of one size are then of one shape
			shape, source = shapes[d.turn%len(shapes)], NewSource(uint64(d.turn))
		}
		tree, _ := source.Tree(items, shape) // fails only for an unknown shape
		return tree
	case t.Shape() != nil:
		return t.Shape().Generate(d.Source, items)
	case t.Leaf().Shape() != nil:
		for i, item := range items {
			items[i] = d.link(*t.Elem, item)
		}
	}
	return v
}

// pick chooses among variations that Every does without.
func (d *drawer) pick(n int) int {
	if d.every != nil {
		return 0
	}
	return d.Index(n)
}

// vary is pick, except that the largest inputs, being few, take each in turn.
func (d *drawer) vary(n int) int {
	if d.style == Largest {
		return d.turn % n
	}
	return d.pick(n)
}

func (d *drawer) within(from interval) int64 {
	if d.every != nil {
		return from.lo + int64(d.every.next(int(min(from.width(), usual))))
	}
	return d.Int(from.lo, max(from.lo, from.hi))
}

// role says what a number does to the rest of the input.
type role struct{ tied, sizes, withLength bool }

func (s *scope) roleOf(at int) (r role) {
	for _, c := range s.clauses {
		isIt := func(t *term) bool { return t.op == opPlace && t.at == at }
		if c.structure != nil || len(c.measures) < 2 || !slices.ContainsFunc(c.measures, isIt) || c.op == "!=" || c.op == "not in" || c.op == "in" && c.args[1].op == opPlace {
			continue
		}
		onRight := false
		c.args[1].walk(func(t *term) bool { onRight = onRight || isIt(t); return true })
		for _, other := range c.measures {
			r.tied = r.tied || !isIt(other) && other.over == nil
			r.withLength = r.withLength || other.op == "len"
			r.sizes = r.sizes || (other.op == "len" || inside(other) != nil) && (onRight || c.op == "==")
		}
	}
	r.sizes = r.sizes || s.defined[at] != nil
	return r
}

// Sizes reports whether a parameter is a number that bounds a length, or the values of a list.
func (s *Signature) Sizes(param string) bool {
	book, err := s.compiled()
	return err == nil && s.Params[s.ParamIndex(param)].Type.isWhole() && book.roleOf(s.ParamIndex(param)).sizes
}

// settle fixes the numbers that size the input, then the lengths, and then the
// other numbers that rules tie together. A class keeps its size for its calls.
func (d *drawer) settle(class bool) {
	var sizes, lengths, others []string
	free, types := map[string]bool{}, map[string]Type{}
	for at, p := range d.names {
		key := d.keyOf(at)
		switch r := d.roleOf(at); {
		case at >= d.count && d.defined[at] == nil: // the result
		case p.Type.hasLength():
			if lengths = append(lengths, "len("+key+")"); p.Rectangular {
				lengths = append(lengths, "len("+key+"[*])")
			}
		case !p.Type.isWhole():
		case r.sizes || class && r.tied:
			sizes, free[key] = append(sizes, key), !r.withLength
		case r.tied:
			others, types[key] = append(others, key), p.Type
		}
	}
	sizes = append(sizes, lengths...)
	for i, key := range sizes {
		d.fitCells()
		n := d.length(key)
		if from := d.settled.at(key); free[key] && d.every == nil && d.style != Dense && from.hi <= math.MaxInt32 && d.turn%3 == 1 {
			n = from.hi // it only bounds values, so it costs no room
		} else if d.style == Largest && d.costs(key, n, sizes[i+1:]) {
			n = []int64{int64(math.Sqrt(float64(n))), n, 1, n / 2}[d.turn%4]
		} else if halves := d.turn%12 == 4 || d.middling && d.turn%2 == 0; d.style == Largest && halves && i > len(sizes)-len(lengths) && !strings.HasSuffix(key, "])") {
			n /= 2 // a search is slowest for a pattern half as long as its text
		}
		d.fix(key, n)
	}
	for _, key := range others {
		d.fix(key, d.scalar(d.palette(-1, key, types[key])))
	}
	clear(d.palettes)
}

// fitCells keeps a grid within maxCells, whichever side was settled first.
func (d *drawer) fitCells() {
	for at := range d.count {
		if !d.names[at].Type.part().hasLength() {
			continue
		}
		rows, each, budget := "len("+d.keyOf(at)+")", "len("+d.keyOf(at)+"[*])", d.budgetOf(at)
		trial := maps.Clone(d.settled)
		trial.limit(rows, atMost(max(trial.at(rows).lo, budget/max(1, trial.at(each).lo))))
		if trial.at(each).lo == trial.at(each).hi || d.names[at].Rectangular || d.fixesRows(each) {
			trial.limit(each, atMost(max(trial.at(each).lo, budget/max(1, trial.at(rows).lo))))
		}
		if trial.propagate(d.scope) {
			d.settled = trial
		}
	}
}

func (s *scope) fixesRows(key string) bool {
	return slices.ContainsFunc(s.clauses, func(c *clause) bool {
		return c.op == "==" && slices.ContainsFunc(c.args, func(t *term) bool { return t.key == key })
	})
}

// costs reports whether so large a size leaves much less for a later one, as m * n <= 10^5 does.
func (d *drawer) costs(key string, n int64, later []string) bool {
	before := d.settled
	defer func() { d.settled = before }()
	d.fix(key, n)
	d.fitCells()
	return slices.ContainsFunc(later, func(other string) bool { return d.settled.at(other).hi < min(before.at(other).hi, d.size)/2 })
}

// fix gives a measure the value nearest to n that leaves the others possible.
func (d *drawer) fix(key string, n int64) {
	from := d.settled.at(key)
	n = from.clamp(n)
	for step := int64(0); step < 1<<40; step += 1 + step/2 {
		for _, candidate := range []int64{minus(n, step), plus(n, step)} {
			trial := maps.Clone(d.settled)
			if trial[key] = only(candidate); from.has(candidate) && trial.propagate(d.scope) && d.allows(key, candidate) {
				d.settled = trial
				return
			}
		}
	}
}

// allows judges the rules of one measure that intervals cannot hold, such as n % 2 == 0.
func (d *drawer) allows(key string, n int64) bool {
	for _, c := range d.clauses {
		if c.op != "==" && c.op != "!=" || !c.args[0].typ.isWhole() || slices.ContainsFunc(c.measures, func(m *term) bool { return m.key != key && inside(m) != nil }) {
			continue
		}
		exact := narrowing{of: func(t *term) interval {
			if t.key == key {
				return only(n)
			}
			return d.settled.of(t)
		}}
		a, b := exact.span(c.args[0]), exact.span(c.args[1])
		if c.op == "==" && a.meet(b).empty() || c.op == "!=" && a == b && a.lo == a.hi {
			return false
		}
	}
	return true
}

// length draws a size or a length.
func (d *drawer) length(key string) int64 {
	from := d.settled.at(key)
	if from.lo < -math.MaxInt32 { // nothing says that it may be empty
		from.lo = min(1, from.hi)
	}
	if from.hi > math.MaxInt64/2 {
		from.hi = max(from.lo, d.size)
	}
	from.lo = max(from.lo, min(0, from.hi))
	if from.lo >= from.hi {
		return from.lo
	}
	from.hi = from.clamp(max(min(d.size, maxCells), from.lo+min(d.size/3, 2)))
	n := from.hi
	switch {
	case d.every != nil:
		return d.within(from)
	case d.style == Largest:
	case len(d.lengths) > 0 && d.Chance(0.25):
		n = from.clamp(d.lengths[d.Index(len(d.lengths))])
	default:
		n = max(d.within(from), d.within(from))
	}
	d.lengths = append(d.lengths[max(0, len(d.lengths)-3):], n)
	return n
}
