package value

import (
	"cmp"
	"math"
	"slices"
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

// Generate draws arguments from the declared constraints. They can still break
// one, such as distinct rows, so callers check them.
func (s *Signature) Generate(source *Source, aim Aim) []any {
	if s.HasRules() && aim.Worst {
		return s.Draw(source, Largest, aim.Size)
	} else if s.HasRules() {
		return s.Draw(source, []Style{Dense, Dense, Edges}[source.Index(3)], aim.Size)
	}
	d := drawing{source, aim}
	if s.Class == "" {
		return s.Mend(d.params(s.Params))
	}
	names, calls := []any{s.Class}, []any{d.params(s.Params)}
	count := d.length(s.Calls, aim.Size)
	d.Size, d.Worst = min(aim.Size, 8), false // the size counts calls, not their arguments
	for range count {
		method := s.Methods[d.Index(len(s.Methods))]
		names, calls = append(names, method.Name), append(calls, d.params(method.Params))
	}
	return []any{names, calls}
}

type drawing struct {
	*Source
	Aim
}

func (d drawing) params(params []Param) []any {
	args := make([]any, len(params))
	for i, p := range params {
		args[i] = d.param(p)
	}
	for i, p := range params {
		if p.CycleOf != "" {
			args[i] = d.Int(-1, Length(args[slices.Index(paramNames(params), p.CycleOf)])-1)
		}
	}
	return args
}

func (d drawing) length(bounds *Range, size int64) int {
	bounds = cmp.Or(bounds, &Range{Min: min(1, size), Max: math.MaxInt32})
	most := min(max(size, bounds.Min), bounds.Max)
	if d.Worst {
		return int(most)
	}
	return int(d.Int(bounds.Min, most))
}

// hues is where the leaves of one argument come from.
type hues struct {
	numbers, limits Range
	edges           bool
	letters         []rune
}

func (d drawing) hues(p Param) hues {
	// With no declared range, stay where ordinary arithmetic cannot overflow.
	limits := *cmp.Or(p.Range, &Range{Min: -1000, Max: 1000})
	colours := hues{numbers: limits, limits: limits, letters: p.Alphabet()}
	if p.Chars == "" {
		colours.letters = Param{Chars: "a-z"}.Alphabet()
	}
	if d.Worst {
		return colours
	}
	origin := min(max(0, limits.Min), limits.Max)
	style := d.Index(4)
	if reach := []int64{2, d.Size + 4, d.Size + 4, 0}[style]; reach > 0 {
		colours.numbers = Range{Min: origin - min(reach, origin-max(limits.Min, -math.MaxInt64)), Max: origin + min(reach, limits.Max-origin)}
		colours.edges = style == 2
		first := d.Index(len(colours.letters))
		colours.letters = slices.Concat(colours.letters[first:], colours.letters[:first])[:min(int(reach), len(colours.letters))]
	}
	return colours
}

func (d drawing) param(p Param) any {
	colours := d.hues(p)
	if !p.Type.hasLength() {
		if d.Worst && p.Name == d.Sized && p.Type.Kind != Double {
			return d.Size
		}
		return d.value(p.Type, colours, nil)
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
	if p.Type.Kind == String {
		return d.Text(count, colours.letters)
	}
	items := make([]any, count)
	if kind := p.Type.Item().Kind; p.Distinct && (kind == Int || kind == Long) {
		from := colours.numbers
		if uint64(from.Max-from.Min) < uint64(count) {
			from = colours.limits
		}
		if span := uint64(from.Max - from.Min); span < uint64(count) {
			count = int(span) + 1
		}
		items = d.Distinct(count, from.Min, from.Max)
	} else {
		for i := range items {
			items[i] = d.value(p.Type.Item(), colours, inner)
		}
	}
	if p.Sorted {
		slices.SortFunc(items, Compare)
	}
	if shape := p.Type.Shape(); shape != nil {
		return shape.Generate(d.Source, items)
	}
	return items
}

func (d drawing) value(t Type, colours hues, length func() int) any {
	switch t.Kind {
	case Int, Long:
		if colours.edges && d.Chance(0.3) {
			return []int64{colours.limits.Min, colours.limits.Max}[d.Index(2)]
		}
		return d.Int(colours.numbers.Min, colours.numbers.Max)
	case Double:
		return math.Round(d.Float(float64(colours.numbers.Min), float64(colours.numbers.Max))*1e5) / 1e5
	case Bool:
		return d.Chance(0.5)
	case Char:
		return d.Text(1, colours.letters)
	case String:
		return d.Text(length(), colours.letters)
	}
	items := make([]any, length())
	for i := range items {
		items[i] = d.value(t.Item(), colours, func() int { return 1 + d.Index(3) })
	}
	if shape := t.Shape(); shape != nil && t.Kind != TreeNode { // a seed's trees in an array are complete ones
		return shape.Generate(d.Source, items)
	}
	return items
}

// Text chooses n of the letters.
func (s *Source) Text(n int, letters []rune) string {
	text := make([]rune, n)
	for i := range text {
		text[i] = letters[s.Index(len(letters))]
	}
	return string(text)
}
