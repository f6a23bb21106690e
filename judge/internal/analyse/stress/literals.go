package stress

import (
	"context"

	"chalkboard/judge/internal/run/scan"
	"chalkboard/judge/internal/spec/draw"
	"chalkboard/judge/internal/spec/problem"
)

// withLiterals puts one of the solution's own constants, or a number next to one, into
// every third small input. Chance alone would never meet a marker such as -987654.
func withLiterals(p *problem.Problem, literals []scan.Literal, others drawer) drawer {
	var all, tested []any
	for _, literal := range literals {
		if n, isNumber := literal.Value.(int64); isNumber && n >= -1 && n <= 1 {
			continue // the generators favour these already
		}
		if all = append(all, literal.Value); literal.Tested {
			tested = append(tested, literal.Value)
		}
	}
	if p.Signature == nil || len(all) == 0 {
		return others
	}
	return func(ctx context.Context, n int, source *draw.Source) (input, error) {
		const tries, longest = 6, 4 << 10
		in, err := others(ctx, n, source)
		if err != nil || n%3 != 2 || len(in.Text) > longest {
			return in, err
		}
		// A second constant now and then, as a bug may need two to meet.
		for left, try := 1+source.Index(4)/3, 0; left > 0 && try < tries; try++ {
			from := all
			if len(tested) > 0 && source.Chance(0.5) {
				from = tested
			}
			literal := from[source.Index(len(from))]
			if number, isNumber := literal.(int64); isNumber {
				literal = []int64{number, number, number, number - 1, number + 1, -number}[source.Index(6)]
			}
			if drawn, valid := p.Plant(ctx, in.Args, literal, source); valid {
				in, left = input{Drawn: drawn}, left-1
			}
		}
		return in, nil
	}
}
