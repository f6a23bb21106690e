// Package contest is the kind for what contests add to a problem: validators, interaction,
// groups with points, files that are built with every solution, and a measured time limit.
package contest

import (
	"cmp"
	"context"
	"slices"

	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/engine/kind/program"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/compare"
	"chalkboard/judge/internal/spec/problem"
)

type contest struct {
	kind.Kind
	kind.Subject
	included   []problem.File // built with the solution
	validators []*validator
	limits     sandbox.Limits // the solution's
}

// scored is a contest whose problem has groups.
type scored struct{ *contest }

// New implements kind.Maker. It applies to a problem that has any of a contest's keys.
func New(s kind.Subject, below kind.Kind) (kind.Kind, error) {
	p := s.Problem
	included, own := p.Include[s.Language.ID]
	if !own {
		included = p.Include["default"]
	}
	k := &contest{Kind: below, Subject: s, included: included}
	switch {
	case len(p.Groups) > 0:
		return scored{k}, nil
	case p.FromContest(), len(p.Include) > 0, p.Refuses(s.Language.ID) != "":
		return k, nil
	}
	return below, nil
}

func (k *contest) Traits() kind.Traits {
	p, traits := k.Problem, k.Kind.Traits()
	traits.Refusal = cmp.Or(traits.Refusal, p.Refuses(k.Language.ID))
	traits.Interactive = p.Interactive()
	traits.ColdOnly = traits.ColdOnly || p.Interactive() || len(p.Include) > 0
	traits.CountsSteps = traits.CountsSteps && !p.FixedLimits && len(p.Groups) == 0
	traits.FullLimits = p.FromContest() || len(p.Groups) > 0
	if len(k.included) > 0 {
		traits.CodeWithin = "the code that " + p.Slug + " adds to every solution"
	}
	if len(p.Validators) > 0 {
		traits.CodeBeside = "the validator " + p.Validators[0].Path
	}
	return traits
}

// Sources lays the included files over a whole program's own. One of them may be the entry.
func (k *contest) Sources() (lang.Sources, error) {
	if len(k.included) == 0 || k.Kind.Traits().As != driver.Program {
		return k.Kind.Sources()
	}
	sources := program.Stage(k.Language, k.Solution, true)
	for _, f := range k.included {
		sources.Files = slices.DeleteFunc(sources.Files, func(own lang.File) bool { return own.Path == f.Path })
		sources.Files = append(sources.Files, lang.File{Path: f.Path, Data: f.Data})
		if k.Language.IsEntry(f.Path) {
			sources.Main = f.Path
		}
	}
	return sources, nil
}

func (k *contest) Command(built *lang.Program, limits sandbox.Limits) sandbox.Command {
	command := k.Kind.Command(built, limits)
	if len(k.included) > 0 {
		command.Dir = built.Dir
	}
	return command
}

func (k *contest) Run(ctx context.Context, on kind.Machine, c *casefile.Case, input casefile.Data) (kind.Execution, error) {
	if k.Problem.Interactive() {
		return k.interact(ctx, on, c, input)
	}
	return k.Kind.Run(ctx, on, c, input)
}

// Judge accepts an answer that satisfies every validator.
func (k *contest) Judge(ctx context.Context, c *casefile.Case, input casefile.Data, x kind.Execution) (ruled kind.Ruling, _ error) {
	if k.Problem.Validator == nil {
		return k.Kind.Judge(ctx, c, input, x)
	}
	if x.Ruling != nil {
		ruled = *x.Ruling
	}
	for i := 0; x.Ruling == nil && i < len(k.validators) && (i == 0 || ruled.Mark.Accepted); i++ {
		next, err := k.validators[i].check(ctx, input, c.Output, x.Stdout, k.Problem.ArgsFor(c))
		if err != nil {
			return next, err
		}
		next.Mark.Score, next.Mark.Share = cmp.Or(next.Mark.Score, ruled.Mark.Score), cmp.Or(next.Mark.Share, ruled.Mark.Share)
		ruled = next
	}
	if !ruled.Mark.Accepted {
		ruled.Difference = &compare.Difference{Summary: cmp.Or(ruled.Feedback, "the validator rejected it, and gave no reason")}
	}
	return ruled, nil
}
