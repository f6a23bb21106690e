package problem

import (
	"context"
	"strings"

	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/value"
)

// TypedInput checks an input that a user typed, and returns it as the text of stdin.
func (p *Problem) TypedInput(ctx context.Context, typed string) (string, error) {
	if p.Signature == nil {
		return strings.TrimSuffix(typed, "\n") + "\n", nil
	}
	args, err := p.Signature.ParseArgs(typed)
	if err != nil {
		return "", fault.Input("%v", err).Hintf("give one JSON value for each of: %s", strings.Join(p.Signature.Inputs(), ", "))
	}
	if err := p.CheckArgs(ctx, args); err != nil {
		return "", fault.Input("the input is not allowed: %v", err)
	}
	return value.FormatLines(args...), nil
}
