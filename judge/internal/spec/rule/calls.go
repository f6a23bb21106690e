package rule

import (
	"fmt"
	"slices"

	"chalkboard/judge/internal/spec/expr"
	"chalkboard/judge/internal/spec/interval"
	"chalkboard/judge/internal/spec/value"
)

// ScopeOf returns the scope of what a call of a class names: a method, or else the constructor.
func (s *Set) ScopeOf(name any) *Scope {
	for _, m := range s.Methods {
		if name == m.Name {
			return m
		}
	}
	return s.Main
}

func (s *Scope) resolveSpan(bounds *value.Range) (*Term, error) {
	if bounds == nil {
		return nil, nil
	}
	lo, hi, _ := expr.ParseBounds(bounds.String()) // it was parsed when it was read
	r := &resolver{Scope: s}
	c := r.clause(expr.Apply(expr.Span, lo, hi))
	if r.err == nil && (len(c.Over) > 0 || !c.Args[0].Type.IsWhole()) {
		return nil, fmt.Errorf("%s is no span of whole numbers", bounds)
	}
	return c.Term, r.err
}

// limitCalls enters a `calls` key: of one method, or for Main of them all.
func (s *Set) limitCalls(of *Scope, limit *Term, bounds *value.Range, what string) {
	if limit == nil {
		return
	}
	of.callLimit = limit
	text, method := describe(bounds, what), slices.Index(s.Methods, of)
	check := func(args []any, object *Frame) error {
		count := value.Length(args[0]) - 1
		if method >= 0 {
			count = object.Calls[method]
		}
		if !object.CallLimit(of, interval.All()).Has(count) {
			return fmt.Errorf("%d calls break the constraint %s", count, text)
		}
		return nil
	}
	s.Main.list(constraint{text: text, stage: onObject, check: check})
}

// CallLimit works out, in a constructor's frame, how many calls a method may get;
// or, for Main, all of them together. It returns unstated if no key says.
func (f *Frame) CallLimit(of *Scope, unstated interval.Interval) interval.Interval {
	if of.callLimit == nil {
		return unstated
	}
	return Subject{Other: f.Eval(of.callLimit)}.Span()
}

// Series is the values that one parameter takes from call to call, in all the
// methods whose rules ask the same structure of it.
type Series struct {
	Subject
	Method int    // the first of those that was called
	Slots  []*any // where each of Items lies in the input
}

// Series finds every series in the input of a class.
func (s *Set) Series(names, calls []any) (all []*Series) {
	for i, name := range names[1:] {
		scope := s.ScopeOf(name)
		for _, c := range scope.acrossCalls {
			param := c.Args[0]
			at := slices.IndexFunc(all, func(t *Series) bool {
				return t.Op == c.Op && t.Args[0].Leaf == param.Leaf && t.Args[0].Type.Kind == param.Type.Kind
			})
			if at < 0 {
				at = len(all)
				all = append(all, &Series{Subject: Subject{Clause: c}, Method: slices.Index(s.Methods, scope)})
			}
			slot := &calls[i+1].([]any)[param.At-scope.First]
			all[at].Slots, all[at].Items = append(all[at].Slots, slot), append(all[at].Items, *slot)
		}
	}
	return all
}

func (s *Set) checkSeries(args []any, _ *Frame) error {
	for _, series := range s.Series(args[0].([]any), args[1].([]any)) {
		if !series.Holds() {
			return fmt.Errorf("the calls break the constraint %s", series.text)
		}
	}
	return nil
}
