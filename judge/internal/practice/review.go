package practice

import (
	"context"
	"path"
	"slices"
	"strings"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/practice/internal/history"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// beginReview begins a solved problem again from a blank starter, and returns where
// the old solution was kept, if there was one. A review that is under way keeps
// its file as it is. Start it next.
func (l *Learner) beginReview(ctx context.Context, p *problem.Problem, language *lang.Language) (kept string, err error) {
	return update(ctx, l, func(tx *history.Tx) string {
		if tx.LastSitting(p.Slug).Reviewing() {
			return ""
		} else if !slices.ContainsFunc(tx.SittingsAt(p.Slug), isSolved) {
			tx.Fail(fault.Input("%s is not solved yet, so there is nothing to review", p.Slug).Hintf("`judge start %s` works on it", p.Slug))
			return ""
		}
		l.noteOldAnswers(tx, p, SolutionName(p.Slug, language))
		return l.beginBlank(tx, p, language, history.Review)
	})
}

// beginBlank opens a sitting, paused, on a blank file.
func (l *Learner) beginBlank(tx *history.Tx, p *problem.Problem, language *lang.Language, kind history.Kind) (kept string) {
	name := SolutionName(p.Slug, language)
	tx.PutSitting(&Sitting{Problem: p.Slug, Kind: kind, File: name, Started: l.now(), Touched: l.now(), Timed: true, Paused: true})
	if tx.Failed() {
		return ""
	}
	kept, err := l.blank(p, language)
	tx.Fail(err)
	return kept
}

// reviewing reports whether a review of a problem is under way.
func (l *Learner) reviewing(ctx context.Context, slug string) bool {
	last, _ := l.Sitting(ctx, slug) // with no history there is no review
	return last.Reviewing()
}

// hasSolved reports whether a problem has a solve that stands.
func (l *Learner) hasSolved(ctx context.Context, slug string) bool {
	// With no history nothing is solved.
	sittings, _ := view(ctx, l, func(tx *history.Tx) []Sitting { return tx.SittingsAt(slug) })
	return slices.ContainsFunc(sittings, isSolved)
}

func isSolved(s Sitting) bool { return !s.Open() }

func notesName(slug string) string { return path.Join("solutions", slug, "notes.md") }

// notesAfter returns the learner's notes on a problem if an attempt, which may
// be nil, ended its review. Before that they would give the answer away.
func (l *Learner) notesAfter(ctx context.Context, p *problem.Problem, recorded *Recorded) string {
	if recorded == nil || recorded.Solved == nil || recorded.Solved.Kind != history.Review {
		return ""
	}
	file, err := l.find(ctx, p, nil)
	if err != nil {
		return ""
	}
	notes, _ := workspace.ReadFile(file.path, file.name, problem.MaxSource) // most problems have none
	return strings.TrimSpace(Editable(notes))
}
