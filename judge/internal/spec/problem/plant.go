package problem

import (
	"context"

	"chalkboard/judge/internal/spec/draw"
	"chalkboard/judge/internal/spec/value"
)

// Plant makes a valid input like args, in which a literal takes the place of some values.
// It reports false if the try broke a constraint, or the literal has no place there.
func (p *Problem) Plant(ctx context.Context, args []any, literal any, source *draw.Source) (Drawn, bool) {
	planted := draw.Plant(p.rules, args, literal, source)
	if planted == nil {
		return Drawn{}, false
	}
	text := value.FormatLines(planted...)
	planted, err := p.Signature.ParseArgs(text)
	return Drawn{planted, text}, err == nil && value.Contains(planted, literal) && p.CheckArgs(ctx, planted) == nil
}
