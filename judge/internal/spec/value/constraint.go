package value

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"
)

// UnmarshalText reads "lo..hi", or one number for both ends.
func (r *Range) UnmarshalText(text []byte) error {
	lo, hi, found := strings.Cut(string(text), "..")
	if !found {
		hi = lo
	}
	least, okLo := integer(json.Number(strings.TrimSpace(lo)))
	most, okHi := integer(json.Number(strings.TrimSpace(hi)))
	if *r = (Range{Min: least, Max: most}); !okLo || !okHi {
		from, to, err := parseBounds(string(text))
		if err != nil {
			return fmt.Errorf("%q is not a range of whole numbers, such as 1..1000 or 0..n-1", text)
		}
		least, okLo := from.leaf.(*big.Int)
		most, okHi := to.leaf.(*big.Int)
		if !okLo || !okHi {
			*r = Range{Max: math.MaxInt64, Text: strings.TrimSpace(string(text))}
			return nil
		}
		if *r = (Range{Min: least.Int64(), Max: most.Int64()}); !least.IsInt64() || !most.IsInt64() {
			return fmt.Errorf("%q is not a range of whole numbers of 64 bits", text)
		}
	}
	if r.Min > r.Max {
		return fmt.Errorf("%q is not a range of whole numbers, such as 1..1000", text)
	}
	return nil
}

// MarshalText implements encoding.TextMarshaler.
func (r Range) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

func (r Range) String() string { return cmp.Or(r.Text, fmt.Sprintf("%d..%d", r.Min, r.Max)) }

// Has reports whether n is in the range. A nil range holds everything, and
// so does one that names an argument, as a rule checks it.
func (r *Range) Has(n int64) bool { return r == nil || r.Text != "" || r.Min <= n && n <= r.Max }

func (r *Range) describe(what string) string {
	if lo, hi, found := strings.Cut(r.Text, ".."); found {
		return fmt.Sprintf("%s <= %s <= %s", strings.TrimSpace(lo), what, strings.TrimSpace(hi))
	} else if r.Text != "" {
		return what + " == " + r.Text
	}
	if r.Min == r.Max {
		return fmt.Sprintf("%s == %d", what, r.Min)
	}
	return fmt.Sprintf("%d <= %s <= %d", r.Min, what, r.Max)
}

// Alphabet lists the characters that Chars allows.
func (p Param) Alphabet() []rune {
	spec := []rune(p.Chars)
	var all []rune
	for i := 0; i < len(spec); i++ {
		if i+2 >= len(spec) || spec[i+1] != '-' {
			all = append(all, spec[i])
			continue
		}
		for r := spec[i]; r <= spec[i+2]; r++ {
			all = append(all, r)
		}
		i += 2
	}
	return all
}

// Length counts the elements, characters or nodes of a value.
func Length(v any) int64 {
	if s, ok := v.(string); ok {
		return int64(utf8.RuneCountInString(s))
	}
	return int64(len(elements(v)))
}

// elements leaves out the gaps of a tree, and splits a string into characters.
func elements(v any) []any {
	items, _ := v.([]any)
	if s, ok := v.(string); ok {
		for _, r := range s {
			items = append(items, string(r))
		}
	}
	if isGap := func(item any) bool { return item == nil }; slices.ContainsFunc(items, isGap) {
		return slices.DeleteFunc(slices.Clone(items), isGap)
	}
	return items
}

// rule is one constraint of a parameter: its wording and its test.
type rule struct {
	text  string
	holds func(v any) bool
}

func (p Param) rules() []rule {
	var rules []rule
	if p.Len != nil {
		rules = append(rules, rule{p.Len.describe(p.lenName()), func(v any) bool { return p.Len.Has(Length(v)) }})
	}
	if p.InnerLen != nil {
		rules = append(rules, rule{p.InnerLen.describe("len(" + p.Name + "[i])"), func(v any) bool {
			return !slices.ContainsFunc(elements(v), func(row any) bool { return !p.InnerLen.Has(Length(row)) })
		}})
	}
	if p.Range != nil {
		rules = append(rules, rule{p.Range.describe(p.leafName()), func(v any) bool { return everyLeaf(v, p.inRange) }})
	}
	if p.Chars != "" {
		allowed := string(p.Alphabet())
		rules = append(rules, rule{fmt.Sprintf("%s has only the characters %q", p.Name, p.Chars), func(v any) bool {
			return everyLeaf(v, func(leaf any) bool { return strings.TrimLeft(leaf.(string), allowed) == "" })
		}})
	}
	if p.Distinct {
		rules = append(rules, rule{"the values of " + p.Name + " are distinct", distinct})
	}
	if p.Sorted {
		rules = append(rules, rule{p.Name + " is sorted, smallest first", func(v any) bool { return slices.IsSortedFunc(elements(v), Compare) }})
	}
	if p.Rectangular {
		rules = append(rules, rule{"the rows of " + p.Name + " have one length", func(v any) bool {
			rows := elements(v)
			return !slices.ContainsFunc(rows, func(row any) bool { return Length(row) != Length(rows[0]) })
		}})
	}
	return rules
}

func (p Param) lenName() string {
	if p.Type.Shape() != nil {
		return "nodes in " + p.Name
	}
	return "len(" + p.Name + ")"
}

func (p Param) leafName() string {
	name, t := p.Name, p.Type
	for index := 'i'; t.Kind == Array; index, t = index+1, *t.Elem {
		name += "[" + string(index) + "]"
	}
	if t.Shape() != nil {
		return "each value in " + name
	}
	return name
}

func (p Param) inRange(leaf any) bool {
	if x, ok := leaf.(float64); ok {
		return p.Range.Text != "" || float64(p.Range.Min) <= x && x <= float64(p.Range.Max)
	}
	return p.Range.Has(leaf.(int64))
}

func everyLeaf(v any, holds func(any) bool) bool {
	if items, ok := v.([]any); ok {
		return !slices.ContainsFunc(items, func(item any) bool { return !everyLeaf(item, holds) })
	}
	return v == nil || holds(v)
}

func distinct(v any) bool {
	items := slices.SortedFunc(slices.Values(elements(v)), Compare)
	count := len(items)
	return len(slices.CompactFunc(items, func(a, b any) bool { return Compare(a, b) == 0 })) == count
}

// Constraints words every declared constraint, for a statement.
func (s *Signature) Constraints() []string {
	var texts []string
	params := slices.Clone(s.Params)
	for _, method := range s.Methods {
		params = append(params, method.Params...)
	}
	for _, p := range params {
		for _, r := range p.rules() {
			if !slices.Contains(texts, r.text) {
				texts = append(texts, r.text)
			}
		}
	}
	if s.HasRules() {
		texts = append(texts, s.ruleTexts()...)
	}
	if s.Calls != nil {
		texts = append(texts, s.Calls.describe("calls"))
	}
	return texts
}

// Check names the first declared constraint that typed arguments break.
func (s *Signature) Check(args []any) error {
	if err := s.checkKeys(args); err != nil {
		return err
	}
	return s.checkRules(args)
}

func (s *Signature) checkKeys(args []any) error {
	if s.Class == "" {
		return checker(s.Params)(args)
	}
	names, calls := args[0].([]any), args[1].([]any)
	if !s.Calls.Has(int64(len(names) - 1)) {
		return fmt.Errorf("%d calls break the constraint %s", len(names)-1, s.Calls.describe("calls"))
	}
	checks := map[any]func([]any) error{s.Class: checker(s.Params)}
	for _, method := range s.Methods {
		checks[method.Name] = checker(method.Params)
	}
	for i, name := range names {
		if err := checks[name](calls[i].([]any)); err != nil {
			return fmt.Errorf("call %d (%s): %w", i, name, err)
		}
	}
	return nil
}

// checker works out the rules once, for the many calls of a class.
func checker(params []Param) func(args []any) error {
	rules := make([][]rule, len(params))
	for i, p := range params {
		rules[i] = p.rules()
	}
	return func(args []any) error {
		for i, p := range params {
			if err := p.checkTie(i, params, args); err != nil {
				return err
			}
			for _, r := range rules[i] {
				if !r.holds(p.Type.Values(args[i])) {
					return fmt.Errorf("%s = %s breaks the constraint %s", p.Name, Brief(args[i]), r.text)
				}
			}
		}
		return nil
	}
}
