package draw

import (
	"cmp"
	"math"
	"slices"

	"chalkboard/judge/internal/spec/interval"
	"chalkboard/judge/internal/spec/rule"
	"chalkboard/judge/internal/spec/value"
)

// Aim says what kind of input Generate draws.
type Aim struct {
	Size int64
	// Worst makes lengths exactly Size and numbers uniform. Without it, lengths
	// go up to Size and numbers crowd at zero and at the ends of their range.
	Worst bool
	// Sized names a number parameter that Worst sets to Size.
	Sized string
}

// Generate draws arguments for the generators `generate` and `worst`. They can still
// break a constraint, such as distinct rows, so callers check them.
func Generate(rules *rule.Set, source *Source, aim Aim) []any {
	if !rules.KeysOnly && aim.Worst {
		return Input(rules, source, Largest, aim.Size)
	} else if !rules.KeysOnly {
		return Input(rules, source, []Style{Dense, Dense, Edges}[source.Index(3)], aim.Size)
	}
	d, s := uniform{source, aim}, rules.Signature
	if s.Class == "" {
		return s.Retie(d.params(rules.Main, s.Params))
	}
	names, calls := []any{s.Class}, []any{d.params(rules.Main, s.Params)}
	limit := rules.Main.NewFrame(nil, nil).CallLimit(rules.Main, anyLength(aim.Size))
	count := d.length(&limit, aim.Size)
	d.Size, d.Worst = min(aim.Size, 8), false // the size counts calls, not their arguments
	for range count {
		i := d.Index(len(s.Methods))
		names, calls = append(names, s.Methods[i].Name), append(calls, d.params(rules.Methods[i], s.Methods[i].Params))
	}
	return []any{names, calls}
}

func anyLength(size int64) interval.Interval { return interval.Of(min(1, size), math.MaxInt32) }

// uniform draws each argument by itself, which is enough where no rule ties them together.
type uniform struct {
	*Source
	Aim
}

func (d uniform) params(scope *rule.Scope, params []value.Param) []any {
	args := make([]any, len(params))
	for i, p := range scope.Params() {
		args[i] = d.param(p)
	}
	for i, p := range params {
		if p.CycleOf != "" {
			list := slices.IndexFunc(params, func(other value.Param) bool { return other.Name == p.CycleOf })
			args[i] = d.Int(-1, value.Length(args[list])-1)
		}
	}
	return args
}

func (d uniform) length(bounds *interval.Interval, size int64) int {
	bounds = cmp.Or(bounds, new(anyLength(size)))
	most := bounds.Clamp(size)
	if d.Worst {
		return int(most)
	}
	return int(d.Int(bounds.Lo, most))
}

// pool is where the numbers and characters of one argument come from.
type pool struct {
	numbers, limits interval.Interval
	edges           bool
	letters         []rune
}

func (d uniform) pool(p rule.Variable) pool {
	limits := *cmp.Or(p.Range, new(interval.Of(-usual, usual)))
	pool := pool{numbers: limits, limits: limits, letters: p.Alphabet}
	if p.Alphabet == nil {
		pool.letters = value.Alphabet("a-z")
	}
	if d.Worst {
		return pool
	}
	origin := limits.Clamp(0)
	style := d.Index(4)
	if reach := []int64{2, d.Size + 4, d.Size + 4, 0}[style]; reach > 0 {
		pool.numbers = interval.Of(origin-min(reach, origin-max(limits.Lo, -math.MaxInt64)), origin+min(reach, limits.Hi-origin))
		pool.edges = style == 2
		first := d.Index(len(pool.letters))
		pool.letters = slices.Concat(pool.letters[first:], pool.letters[:first])[:min(int(reach), len(pool.letters))]
	}
	return pool
}

func (d uniform) param(p rule.Variable) any {
	pool := d.pool(p)
	if !p.Type.HasLength() {
		if d.Worst && p.Name == d.Sized && p.Type.Kind != value.Double {
			return d.Size
		}
		return d.value(p.Type, pool, nil)
	}
	count, row := d.length(p.Len, d.Size), -1
	if p.Rectangular {
		row = d.length(p.InnerLen, d.Size)
	}
	inner := func() int {
		if row >= 0 {
			return row
		}
		return d.length(p.InnerLen, min(d.Size, 100))
	}
	if p.Type.Kind == value.String {
		return d.Text(count, pool.letters)
	}
	items := make([]any, count)
	if kind := p.Type.Item().Kind; p.Distinct && (kind == value.Int || kind == value.Long) {
		from := pool.numbers
		if uint64(from.Hi-from.Lo) < uint64(count) {
			from = pool.limits
		}
		if span := uint64(from.Hi - from.Lo); span < uint64(count) {
			count = int(span) + 1
		}
		items = d.Distinct(count, from.Lo, from.Hi)
	} else {
		for i := range items {
			items[i] = d.value(p.Type.Item(), pool, inner)
		}
	}
	if p.Sorted {
		slices.SortFunc(items, value.Compare)
	}
	return d.link(p.Type, items)
}

func (d uniform) value(t value.Type, from pool, length func() int) any {
	switch t.Kind {
	case value.Int, value.Long:
		if from.edges && d.Chance(0.3) {
			return []int64{from.limits.Lo, from.limits.Hi}[d.Index(2)]
		}
		return d.Int(from.numbers.Lo, from.numbers.Hi)
	case value.Double:
		return math.Round(d.Float(float64(from.numbers.Lo), float64(from.numbers.Hi))*1e5) / 1e5
	case value.Bool:
		return d.Chance(0.5)
	case value.Char:
		return d.Text(1, from.letters)
	case value.String:
		return d.Text(length(), from.letters)
	}
	items := make([]any, length())
	for i := range items {
		items[i] = d.value(t.Item(), from, func() int { return 1 + d.Index(3) })
	}
	if t.Kind == value.TreeNode { // stored seeds give complete trees in an array
		return items
	}
	return d.link(t, items)
}
