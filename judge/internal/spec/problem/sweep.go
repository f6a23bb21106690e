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

// obviousSize is the calls of a class, the length of the first list or string, or a lone number.
func obviousSize(rules *rule.Set) *Growth {
	s, unbounded := rules.Signature, &value.Range{Min: 1, Max: 10000}
	extent := func(name string, declared *value.Range) *value.Range {
		if rules.KeysOnly {
			return declared
		}
		return rules.Extent(name)
	}
	if s.Class != "" {
		return &Growth{Size: "len(calls)", Range: *cmp.Or(extent("", s.Calls), unbounded)}
	}
	for _, p := range s.Params {
		if p.Type.HasLength() {
			return &Growth{Size: "len(" + p.Name + ")", Range: *cmp.Or(extent(p.Name, p.Len), unbounded)}
		} else if len(s.Params) == 1 && p.Type.IsWhole() && extent(p.Name, p.Range) != nil {
			return &Growth{Size: p.Name, Range: *extent(p.Name, p.Range)}
		}
	}
	return nil
}
