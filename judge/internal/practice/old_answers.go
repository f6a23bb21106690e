package practice

import (
	"cmp"
	"context"
	"encoding/json"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/practice/internal/history"
	"chalkboard/judge/internal/spec/problem"
)

// A review blanks one file. The learner's other files still hold answers, and
// so do their attempts. This file keeps those out of the review.

// oldAnswersSetting begins the name of a setting that holds, as JSON, the digest
// of each file that held an answer when a problem's latest review began. It
// is "" for one that the review has blanked since.
const oldAnswersSetting = "old answers/"

// noteOldAnswers remembers the files that hold work, but for the one that a review blanks.
func (l *Learner) noteOldAnswers(tx *history.Tx, p *problem.Problem, blanked string) {
	files, err := l.Library.Candidates(p.Slug)
	tx.Fail(err)
	digests := map[string]string{}
	for _, file := range files {
		name, _ := l.Library.Name(file)
		language, known := l.Languages.ForFile(file)
		solution, err := l.Library.ReadSolution(file) // what cannot be read gives nothing away
		if err == nil && known && name != blanked && !Blank(p, language, solution.Source) {
			digests[name] = Digest(solution.Source)
		}
	}
	putOldAnswers(tx, p.Slug, digests)
}

func putOldAnswers(tx *history.Tx, slug string, digests map[string]string) {
	text, _ := json.Marshal(digests) // plain data
	tx.Remember(oldAnswersSetting+slug, string(text))
}

// oldAnswers returns none unless the sitting is a review under way.
func oldAnswers(tx *history.Tx, s *Sitting) (digests map[string]string) {
	if s.Reviewing() {
		tx.Fail(json.Unmarshal([]byte(cmp.Or(tx.Setting(oldAnswersSetting+s.Problem), "{}")), &digests))
	}
	return digests
}

// holdsOldAnswer reports whether a file has an answer from before the review
// that is under way. To finish the review in it counts as help.
func (l *Learner) holdsOldAnswer(ctx context.Context, slug, file string) bool {
	// With no history there is no review.
	holds, _ := view(ctx, l, func(tx *history.Tx) bool { return oldAnswers(tx, tx.LastSitting(slug))[file] != "" })
	return holds
}

// startedAfresh notes that a file's old answer was replaced without being shown.
func (l *Learner) startedAfresh(ctx context.Context, slug, file string) error {
	return l.store.Update(ctx, func(tx *history.Tx) {
		if digests := oldAnswers(tx, tx.LastSitting(slug)); digests[file] != "" {
			digests[file] = ""
			putOldAnswers(tx, slug, digests)
		}
	})
}

// allowOldAnswer refuses, with a fault.Input, an attempt from before the review that is under way.
func allowOldAnswer(tx *history.Tx, a *Attempt) error {
	s := tx.LastSitting(a.Problem)
	// An old file that is judged again during the review is an old answer too.
	if s.Reviewing() && (a.At.Before(s.Started) || oldAnswers(tx, s)[a.File] != "") {
		return fault.Input("your earlier answers to %s come back when its review is done", a.Problem)
	}
	return nil
}
