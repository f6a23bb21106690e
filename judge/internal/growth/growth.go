// Package growth measures how a solution's time and memory grow with its
// input, and names the class only where the data leave no doubt. It knows
// nothing of how a report is shown. docs/growth.md describes the method.
package growth

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"chalkboard/judge/internal/casefile"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/verdict"
)

// Measure sweeps a solution along its problem's size. A solution that fails
// gives a Report with a Failure. The error is an *engine.Skip, a fault in the
// problem, or the judge's own. progress may be nil, and is never called twice at once.
func Measure(ctx context.Context, e *engine.Engine, job engine.Job, progress func(Progress)) (*Report, error) {
	p, err := e.Load(ctx, job.Problem)
	if err != nil {
		return nil, err
	}
	along, err := p.Sweep()
	if err != nil {
		return nil, err
	}
	language, err := engine.LanguageOf(e.Languages, job.Solution.Path)
	if err != nil {
		return nil, err
	}
	r := &Report{
		Version: 1, Problem: p.Slug, Title: p.Title, Solution: job.Solution.Path, Language: language.ID, Size: along.Size, Notes: []string{},
		Time:   Finding{Best: along.Time, Unit: Steps, Points: []Point{}},
		Memory: Finding{Best: along.Memory, Unit: Bytes, Points: []Point{}},
	}
	b := &bench{engine: e, inputs: &inputs{problem: p, along: along}, progress: progress}
	own, err := b.open(ctx, job.Solution, engine.Options{As: job.As})
	if rejected, ok := errors.AsType[*lang.CompileError](err); ok {
		r.Failure = &Failure{Verdict: verdict.CE, Reason: rejected.Output}
		unbuilt := answer{why: "it does not compile"}
		r.Time.settle("time", unbuilt)
		r.Memory.settle("memory", unbuilt)
		return r, nil
	} else if err != nil {
		return nil, err
	}
	defer own.close()
	if err := own.sweep(ctx); err != nil {
		return nil, err
	}
	if err := r.analyse(ctx, own); err != nil {
		return nil, err
	}
	r.Failure = own.failure
	if err := r.compare(ctx, own); err != nil {
		return nil, err
	}
	return r, ctx.Err()
}

// bench is what a solution and its reference share.
type bench struct {
	engine *engine.Engine
	inputs *inputs

	mutex    sync.Mutex
	progress func(Progress)
}

func (b *bench) tell(solution string, size int64) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.progress != nil {
		b.progress(Progress{solution, size})
	}
}

// reference builds a reference of the best class, or returns nil. One in the
// solution's language is best, as its steps are the same size.
func (b *bench) reference(ctx context.Context, own *subject) *subject {
	place := func(s problem.Solution) int {
		order := []string{own.plain.Language.ID, "go", "c", "python"}
		if own.probed == nil {
			order[0] = ""
		}
		at := -1
		if language, ok := b.engine.Languages.ForFile(s.Path); ok {
			at = slices.Index(order, language.ID)
		}
		if at < 0 {
			at = len(order)
		}
		if s.Claim.Growth != "" && s.Claim.Growth != b.inputs.along.Time {
			at += 2 * len(order)
		}
		return at
	}
	references := b.inputs.problem.WithRole(problem.Reference)
	slices.SortStableFunc(references, func(a, b problem.Solution) int { return place(a) - place(b) })
	for _, s := range references {
		if s.Path == own.solution.Path && bytes.Equal(s.Source, own.solution.Source) {
			return nil
		}
		if reference, err := b.open(ctx, s, engine.Options{}); err == nil {
			return reference
		}
	}
	return nil
}

// compare runs a reference on the solution's inputs, for its curve and its answers.
func (r *Report) compare(ctx context.Context, own *subject) error {
	if len(own.samples) == 0 {
		return nil
	}
	reference := own.reference(ctx, own)
	if reference == nil {
		if own.solution.Role != problem.Reference {
			r.Notes = append(r.Notes, "No reference could be run, so the answers were not checked.")
		}
		return nil
	}
	defer reference.close()
	reference.paired = own.paired
	if err := reference.follow(ctx, own.rungs); err != nil {
		return err
	}
	same := reference.probed != nil && own.probed != nil && reference.plain.Language == own.plain.Language
	r.Time.overlay(reference.solution.Path, reference.curve(reference.timeOf()), same && r.Time.Unit == Steps)
	if reference.weighs() == own.weighs() {
		r.Memory.overlay(reference.solution.Path, reference.curve(memoryOf), true)
	}
	for _, size := range own.rungs {
		got, want := own.samples[size], reference.samples[size]
		if got == nil || want == nil || r.Failure != nil && r.Failure.Size < size {
			continue
		}
		input, err := own.inputs.of(ctx, size)
		if err != nil {
			return err
		}
		difference, err := own.inputs.problem.CheckOutput(ctx, &casefile.Case{Output: casefile.Data{Text: want.output}}, input, got.output)
		if err != nil {
			return fmt.Errorf("cannot check an answer against %s: %w", reference.solution.Path, err)
		} else if difference != nil {
			r.Failure = &Failure{Verdict: verdict.WA, Size: size, Reason: difference.Summary}
		}
	}
	return nil
}

func (f *Finding) overlay(solution string, points []Point, comparable bool) {
	if len(points) == 0 || len(f.Points) == 0 {
		return
	}
	if f.Reference = (&Curve{Solution: solution, Points: points, Scaled: !comparable}); comparable {
		return
	}
	first := f.Points[0]
	at := max(slices.IndexFunc(points, func(p Point) bool { return p.Size >= first.Size }), 0)
	if f.Reference.Points = points[at:]; points[at].Value > 0 && first.Value > 0 {
		factor := first.Value / points[at].Value
		for i := range points {
			points[i].Value *= factor
		}
	}
}
