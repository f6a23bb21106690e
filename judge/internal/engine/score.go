package engine

import (
	"context"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/spec/casefile"
)

// runScored fills in a result, going on past a failure as far as points can still be won.
func (t *task) runScored(ctx context.Context, scorer kind.Scorer, result *Result, emit func(Event)) {
	t.runner.goCold()
	emit(Event{Job: t.job, Total: result.Total})
	// Stopping after a few time-outs would lose the points of later groups, so the groups' own rules decide when to stop.
	everyCase := t.job.KeepGoing && t.job.MaxOverruns == 0
	marks := map[string]kind.Mark{}
	run := func(cases []*casefile.Case, keepGoing bool) {
		part := &task{job: new(*t.job), cases: cases, runner: t.runner}
		part.job.KeepGoing, part.job.MaxOverruns = keepGoing, 0
		for _, c := range part.runCases(ctx, func(c *CaseResult) { emit(Event{Job: t.job, Total: result.Total, Case: c}) }) {
			c.mark.Accepted = c.Verdict == verdict.AC
			result.Cases, marks[c.Name] = append(result.Cases, c), c.mark
		}
	}
	if everyCase {
		run(t.cases, true)
	}
	score, err := scorer.Score(func(cases []*casefile.Case, keepGoing bool) (found []kind.Mark) {
		if !everyCase {
			run(cases, keepGoing)
		}
		for _, c := range cases {
			found = append(found, marks[c.Name])
		}
		return found
	})
	if result.sumUp(); err != nil {
		result.Verdict, result.Message = verdict.JE, err.Error()
	} else if result.Verdict != verdict.JE {
		result.Score = score
	}
}
