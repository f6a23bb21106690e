package problem

import (
	"cmp"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/spec/rule"
	"chalkboard/judge/internal/spec/value"
)

// Sweep returns the size along which cost is measured: the declared one, or
// else the one that the signature leaves no doubt of.
func (p *Problem) Sweep() (Growth, error) {
	along := p.Growth
	if along == nil && p.Signature != nil {
		along = obviousSize(p.rules)
	}
	if along == nil || along.Range.Max < 1 || along.Range.Text != "" {
		return Growth{}, fault.Input("%s does not say what its size is", p.Slug).
			Hintf("add `growth: {size: n, range: 1..1000}` to problems/%s/problem.yaml, and a generator worst(r, size) to its problem.star", p.Slug)
	}
	sweep := *along
	sweep.With = cmp.Or(sweep.With, Worst)
	return sweep, nil
}

func obviousSize(rules *rule.Set) *Growth {
	s, unbounded := rules.Signature, &value.Range{Min: 1, Max: 10000}
	extent := func(name string, declared *value.Range) *value.Range {
		if !rules.KeysOnly {
			return rules.Extent(name)
		}
		return declared
	}
	if s.Class != "" {
		return &Growth{Size: "len(calls)", Range: *cmp.Or(extent("", s.Calls), unbounded)}
	}
	for _, param := range s.Params {
		if param.Type.HasLength() {
			return &Growth{Size: "len(" + param.Name + ")", Range: *cmp.Or(extent(param.Name, param.Len), unbounded)}
		}
	}
	if len(s.Params) == 1 && extent(s.Params[0].Name, s.Params[0].Range) != nil && s.Params[0].Type.IsWhole() {
		return &Growth{Size: s.Params[0].Name, Range: *extent(s.Params[0].Name, s.Params[0].Range)}
	}
	return nil
}
