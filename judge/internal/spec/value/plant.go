package value

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Holds reports whether a number or a string occurs in a value. One character may be part of a string.
func Holds(v, literal any) bool {
	switch v := v.(type) {
	case []any:
		return slices.ContainsFunc(v, func(item any) bool { return Holds(item, literal) })
	case float64:
		n, whole := literal.(int64)
		return whole && v == float64(n)
	case string:
		text, _ := literal.(string)
		return v == literal || utf8.RuneCountInString(text) == 1 && strings.Contains(v, text)
	}
	return v == literal
}

// Plant returns a copy of args in which a literal, an int64 or a string, takes the place of
// some values; or nil if it found no place. The copy may break a constraint.
func (s *Signature) Plant(args []any, literal any, source *Source) []any {
	var all []any
	s.changeLeaves(args, literal, func(_ string, leaf any) any { all = append(all, leaf); return leaf })
	if len(all) == 0 {
		return nil
	}
	at, way, seen := source.Index(len(all)), source.Index(4), -1
	var chosenParam string
	s.changeLeaves(args, literal, func(param string, leaf any) any {
		if seen++; seen == at {
			chosenParam = param
		}
		return leaf
	})
	seen = -1
	planted, err := s.ConformArgs(s.changeLeaves(args, literal, func(param string, leaf any) any {
		seen++
		equal, beside := leaf == all[at], param == chosenParam
		// Changing equal values together keeps whatever ties them.
		if seen == at || way == 1 && equal || way == 2 && equal && beside || way == 3 && beside && source.Chance(0.5) {
			return literal
		}
		return leaf
	}))
	if err != nil || s.Class != "" {
		return planted
	}
	for i, p := range s.Params {
		if items, isList := planted[i].([]any); isList && p.Sorted && p.Type.Kind == Array {
			planted[i] = sortedCopy(items)
		}
	}
	if planted = s.Mend(planted); s.Check(planted) != nil {
		planted = s.Repair(planted)
	}
	return planted
}

// changeLeaves copies args, and passes change each value whose place a literal could take.
func (s *Signature) changeLeaves(args []any, literal any, change func(param string, leaf any) any) []any {
	each := func(params []Param, args []any) []any {
		args = slices.Clone(args)
		for i, p := range params {
			if p.admits(args[i], literal) {
				args[i] = changeLike(args[i], literal, func(leaf any) any { return change(p.Name, leaf) })
			}
		}
		return args
	}
	if s.Class == "" {
		return each(s.Params, args)
	}
	calls := slices.Clone(args[1].([]any))
	for i, name := range args[0].([]any) {
		method, _ := s.Callee(i, name) // typed arguments name only methods
		calls[i] = each(method.Params, calls[i].([]any))
	}
	return []any{args[0], calls}
}

// admits reports whether a literal is within a parameter's bounds. Where none is
// declared it may not go beyond what the generators make, or right code might fail.
func (p Param) admits(arg, literal any) bool {
	switch literal := literal.(type) {
	case int64:
		if p.Range != nil {
			return p.Range.Text != "" || p.Range.Has(literal)
		}
		return literal >= -usual && literal <= usual
	case string:
		alphabet := p.Alphabet()
		return !strings.ContainsFunc(literal, func(r rune) bool {
			return !slices.Contains(alphabet, r) && (p.Chars != "" || (r < 'a' || r > 'z') && !Holds(arg, string(r)))
		})
	}
	return false
}

// changeLike copies v, and changes the values that are of a literal's kind.
func changeLike(v, literal any, change func(leaf any) any) any {
	text, isText := literal.(string)
	switch v := v.(type) {
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = changeLike(item, literal, change)
		}
		return items
	case int64, float64:
		if !isText {
			return change(v)
		}
	case string:
		if utf8.RuneCountInString(text) == 1 {
			var letters strings.Builder
			for _, r := range v {
				letters.WriteString(change(string(r)).(string))
			}
			return letters.String()
		} else if isText {
			return change(v)
		}
	}
	return v
}
