// Package author writes the files of a problem. It knows nothing of flags or
// terminals.
package author

import (
	"cmp"
	"context"
	"fmt"

	"chalkboard/judge/internal/casefile"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/value"
)

// GeneratedFile holds the cases of a problem's plan.
const GeneratedFile = "generated.yaml"

// Cases draws the inputs of a problem's plan that p.Cases lacks, and has a
// reference answer them. The same problem always gives the same cases.
func Cases(ctx context.Context, e *engine.Engine, p *problem.Problem) ([]*casefile.Case, error) {
	if len(p.Plan) == 0 {
		return nil, fault.Input("%s has no plan for generating cases", p.Slug).Hintf("add generate: [{size: 8, count: 30}] to its problem.yaml")
	}
	reference, err := e.Reference(ctx, p)
	if err != nil {
		return nil, err
	}
	defer reference.Close()
	seen, numbers := map[string]bool{}, map[string]int{}
	for _, c := range p.Cases {
		seen[casefile.Digest(c.Input.Text)] = true
	}
	var cases []*casefile.Case
	for _, batch := range p.Plan {
		const triesPerCase = 10 // a small domain runs out of new inputs
		with, count := cmp.Or(batch.With, problem.Varied), max(batch.Count, 1)
		stem := fmt.Sprintf("%s-%d", with, batch.Size)
		for try, made := 1, 0; made < count && try <= count*triesPerCase; try++ {
			recipe := &casefile.Recipe{With: with, Size: batch.Size, Seed: uint64(batch.Size)*1000 + uint64(try)}
			drawn, err := p.Generate(ctx, with, value.NewSource(recipe.Seed), batch.Size)
			if err != nil {
				return nil, err
			}
			if recipe.Digest = casefile.Digest(drawn.Text); seen[recipe.Digest] {
				continue
			}
			seen[recipe.Digest] = true
			made, numbers[stem] = made+1, numbers[stem]+1
			c := &casefile.Case{Name: fmt.Sprintf("%s-%d", stem, numbers[stem]), Input: casefile.Data{Text: drawn.Text}}
			if err := answer(ctx, reference, c); err != nil {
				return nil, fmt.Errorf("case %s: %w", c.Name, err)
			}
			if len(drawn.Text) > problem.LiteralSize {
				c.Input, c.Generate = casefile.Data{}, recipe
			}
			cases = append(cases, c)
		}
	}
	return cases, nil
}

func answer(ctx context.Context, reference *engine.Runner, c *casefile.Case) error {
	output, err := reference.Answer(ctx, c.Input.Text)
	if err != nil {
		return err
	}
	p := reference.Problem
	if canonical, _ := p.Rule().Canonical(c.Input.Text, output); len(canonical) > 2*problem.LiteralSize && p.AllowsDigest() {
		c.OutputDigest = casefile.Digest(canonical)
	} else {
		c.Output.Text = output
	}
	return nil
}
