package problem

import (
	"cmp"
	"context"
	"fmt"
	"strings"
)

// Markdown returns the whole task as a candidate reads it: the statement, then
// the samples and the constraints.
func (p *Problem) Markdown(ctx context.Context) (string, error) {
	var text strings.Builder
	fmt.Fprintf(&text, "# %s\n\n%s\n", p.Title, strings.TrimSpace(p.Statement))
	for i, c := range p.Samples() {
		if p.Interactive() {
			break // its cases are the validator's secret
		}
		data, err := p.Input(ctx, c)
		if err != nil {
			return "", err
		}
		const most = 4 << 10
		input, badInput := data.Head(most)
		output, badOutput := c.Output.Head(most)
		if err := cmp.Or(badInput, badOutput); err != nil {
			return "", err
		}
		fmt.Fprintf(&text, "\n## Example %d\n\n%s%s", i+1, codeField("Input:  ", p.NamedInput(input)), codeField("Output: ", output))
		if c.Note != "" {
			fmt.Fprintf(&text, "\n%s\n", c.Note)
		}
	}
	constraints := p.ConstraintTexts()
	for _, sentence := range p.Unread {
		if !strings.Contains(p.Statement, sentence) {
			constraints = append(constraints, sentence)
		}
	}
	if len(constraints) > 0 {
		text.WriteString("\n## Constraints\n\n")
		for _, c := range constraints {
			if !strings.Contains(c, "`") && strings.ContainsAny(c, "<>*_[\"") {
				c = "`" + c + "`"
			}
			fmt.Fprintf(&text, "- %s\n", c)
		}
	}
	return text.String(), nil
}

// NamedInput puts the name of its argument before each line of an input.
func (m *Manifest) NamedInput(input string) string {
	lines := strings.Split(strings.TrimSuffix(input, "\n"), "\n")
	if m.Signature == nil || len(lines) != len(m.Signature.Inputs()) {
		return input
	}
	for i, name := range m.Signature.Inputs() {
		lines[i] = name + " = " + lines[i]
	}
	return strings.Join(lines, "\n") + "\n"
}

func codeField(label, text string) string {
	const code = "    "
	return code + label + strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n"+code+strings.Repeat(" ", len(label))) + "\n"
}
