package problem

import (
	"context"
	"fmt"
	"strings"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/spec/value"
)

// ReadInput checks an input that a person or their program wrote.
func (p *Problem) ReadInput(ctx context.Context, text string) (Drawn, error) {
	if p.Signature == nil {
		return Drawn{Text: strings.TrimSuffix(text, "\n") + "\n"}, nil
	}
	args, err := p.Signature.ParseTyped(text)
	if err == nil {
		err = p.CheckArgs(ctx, args)
	}
	return Drawn{Args: args, Text: value.FormatLines(args...)}, err
}

// TypedInput returns the text of stdin for an input that a user typed, or says what one looks like.
func (p *Problem) TypedInput(ctx context.Context, typed string) (string, error) {
	in, err := p.ReadInput(ctx, typed)
	if err == nil {
		return in.Text, nil
	}
	bad := fault.Input("the input: %v", err)
	if samples := p.Samples(); len(samples) > 0 {
		bad.Hint = fmt.Sprintf("an input looks like: %.200s", strings.ReplaceAll(strings.TrimSpace(p.NamedInput(samples[0].Input.Text)), "\n", ", "))
	}
	return "", bad
}
