package stress

import (
	"context"

	"chalkboard/judge/internal/spec/draw"
	"chalkboard/judge/internal/spec/problem"
	"chalkboard/judge/internal/spec/value"
)

// nearExamples takes every fourth input from an example, a few simplifications
// on. Where a constraint is unread, these are far likelier to be valid than any
// that the rules give.
func nearExamples(p *problem.Problem, others drawer) drawer {
	samples := p.Samples()
	if len(p.Unread) == 0 || p.Signature == nil || len(samples) == 0 {
		return others
	}
	return func(ctx context.Context, n int, source *draw.Source) (input, error) {
		if n%4 != 3 {
			return others(ctx, n, source)
		}
		drawn, err := p.ReadInput(ctx, samples[source.Index(len(samples))].Input.Text)
		if err != nil {
			return others(ctx, n, source)
		}
		for range source.Index(4) {
			drawn.Args = anySimpler(ctx, p, drawn.Args, source)
		}
		drawn.Text = value.FormatLines(drawn.Args...)
		return input{Drawn: drawn}, nil
	}
}

// anySimpler takes one step at random, or none if that one breaks a known constraint.
func anySimpler(ctx context.Context, p *problem.Problem, args []any, source *draw.Source) []any {
	const mostChoices = 64
	var choices [][]any
	for simpler := range draw.Simpler(p.ValidInputs(), args) {
		if choices = append(choices, simpler); len(choices) == mostChoices {
			break
		}
	}
	if len(choices) > 0 {
		if chosen := choices[source.Index(len(choices))]; p.CheckArgs(ctx, chosen) == nil {
			return chosen
		}
	}
	return args
}
