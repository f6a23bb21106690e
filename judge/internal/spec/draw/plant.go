package draw

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"chalkboard/judge/internal/spec/interval"
	"chalkboard/judge/internal/spec/rule"
	"chalkboard/judge/internal/spec/value"
)

// Plant returns a copy of args in which a literal, an int64 or a string, replaces some
// values; or nil if it can replace none. The copy may break a constraint.
func Plant(rules *rule.Set, args []any, literal any, source *Source) []any {
	s := rules.Signature
	var all []any
	var owners []string // the parameter of each
	changeLeaves(rules, args, literal, func(param string, leaf any) any {
		all, owners = append(all, leaf), append(owners, param)
		return leaf
	})
	if len(all) == 0 {
		return nil
	}
	at, way, seen := source.Index(len(all)), source.Index(4), -1
	planted, err := s.ConformArgs(changeLeaves(rules, args, literal, func(param string, leaf any) any {
		seen++
		equal, beside := leaf == all[at], param == owners[at]
		// Changing equal values together keeps whatever ties them.
		if seen == at || way == 1 && equal || way == 2 && equal && beside || way == 3 && beside && source.Chance(0.5) {
			return literal
		}
		return leaf
	}))
	if err != nil || s.Class != "" {
		return planted
	}
	for i, p := range rules.Main.Params() {
		if items, isList := planted[i].([]any); isList && p.Sorted && p.Type.Kind == value.Array {
			planted[i] = value.Sorted(items)
		}
	}
	return repair(rules, planted)
}

// changeLeaves copies args, and passes change each value that a literal could replace.
func changeLeaves(rules *rule.Set, args []any, literal any, change func(param string, leaf any) any) []any {
	each := func(scope *rule.Scope, args []any) []any {
		args = slices.Clone(args)
		for i, p := range scope.Params() {
			if admits(&p, args[i], literal) {
				args[i] = changeLike(args[i], literal, func(leaf any) any { return change(p.Name, leaf) })
			}
		}
		return args
	}
	if rules.Signature.Class == "" {
		return each(rules.Main, args)
	}
	calls := slices.Clone(args[1].([]any))
	for i, name := range args[0].([]any) {
		calls[i] = each(rules.ScopeOf(name), calls[i].([]any))
	}
	return []any{args[0], calls}
}

// admits reports whether a literal is within a parameter's bounds. Where none is
// declared it may not go beyond what the generators make, or right code might fail.
func admits(p *rule.Variable, arg, literal any) bool {
	switch literal := literal.(type) {
	case int64:
		return p.RangeVaries || cmp.Or(p.Range, new(interval.Of(-usual, usual))).Has(literal)
	case string:
		return !strings.ContainsFunc(literal, func(r rune) bool {
			return !slices.Contains(p.Alphabet, r) && (p.Alphabet != nil || (r < 'a' || r > 'z') && !value.Contains(arg, string(r)))
		})
	}
	return false
}

// changeLike copies v, and changes the values that are of a literal's kind.
func changeLike(v, literal any, change func(leaf any) any) any {
	text, isText := literal.(string)
	return value.MapLeaves(v, func(leaf any) any {
		switch leaf := leaf.(type) {
		case int64, float64:
			if !isText {
				return change(leaf)
			}
		case string:
			if utf8.RuneCountInString(text) == 1 {
				return strings.Map(func(r rune) rune { return rune(code(change(string(r)))) }, leaf)
			} else if isText {
				return change(leaf)
			}
		}
		return leaf
	})
}
