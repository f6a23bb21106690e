package practice

import (
	"context"
	"encoding/json"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// A review blanks one file. The learner's other files still hold answers, and
// so do their attempts. This file keeps those out of the review.

// oldAnswersSetting begins the name of a setting that holds, as JSON, the digest
// of each file that held an answer when a problem's latest review began. It
// is "" for one that the review has blanked since.
const oldAnswersSetting = "old answers/"

// noteOldAnswers remembers the files that hold work, but for the one that a review blanks.
func (c *Coach) noteOldAnswers(tx *history.Tx, p *problem.Problem, blanked string) error {
	files, err := c.Library.Candidates(p.Slug)
	if err != nil {
		return err
	}
	digests := map[string]string{}
	for _, file := range files {
		name, _ := c.Library.Name(file)
		language, known := c.Languages.ForFile(file)
		solution, err := c.Library.ReadSolution(file) // what cannot be read gives nothing away
		if err == nil && known && name != blanked && !Blank(p, language, solution.Source) {
			digests[name] = history.Digest(solution.Source)
		}
	}
	return putOldAnswers(tx, p.Slug, digests)
}

func putOldAnswers(tx *history.Tx, slug string, digests map[string]string) error {
	text, err := json.Marshal(digests)
	if err != nil {
		return err
	}
	return tx.Remember(oldAnswersSetting+slug, string(text))
}

// oldAnswers returns none unless the sitting is a review under way.
func oldAnswers(tx *history.Tx, s *history.Sitting) (digests map[string]string, err error) {
	if !s.Reviewing() {
		return nil, nil
	}
	text, err := tx.Setting(oldAnswersSetting + s.Problem)
	if text != "" {
		err = json.Unmarshal([]byte(text), &digests)
	}
	return digests, err
}

// HoldsOldAnswer reports whether a file has an answer from before the review
// that is under way. To finish the review in it counts as help.
func (c *Coach) HoldsOldAnswer(ctx context.Context, slug, file string) bool {
	digests, _ := view(ctx, c, func(tx *history.Tx) (map[string]string, error) { // with no history there is no review
		s, err := tx.LastSitting(slug)
		if err != nil {
			return nil, err
		}
		return oldAnswers(tx, s)
	})
	return digests[file] != ""
}

// BlankOldAnswer gives such a file the starter, and returns where its text was kept.
func (c *Coach) BlankOldAnswer(ctx context.Context, p *problem.Problem, language *lang.Language) (kept string, err error) {
	name := SolutionName(p.Slug, language)
	starter, err := Starter(p, language)
	if err == nil {
		kept, err = c.Replace(p, name, []byte(starter))
	}
	if err != nil {
		return "", err
	}
	return kept, c.StartedAfresh(ctx, p.Slug, name)
}

// StartedAfresh notes that a file's old answer was replaced without being shown.
func (c *Coach) StartedAfresh(ctx context.Context, slug, file string) error {
	return c.History.Update(ctx, func(tx *history.Tx) error {
		s, err := tx.LastSitting(slug)
		if err != nil {
			return err
		}
		digests, err := oldAnswers(tx, s)
		if digests[file] == "" {
			return err
		}
		digests[file] = ""
		return putOldAnswers(tx, slug, digests)
	})
}

// AllowAttempt refuses, with a fault.Input, an attempt from before the review that is under way.
func (c *Coach) AllowAttempt(ctx context.Context, a *history.Attempt) error {
	return c.History.View(ctx, func(tx *history.Tx) error {
		s, err := tx.LastSitting(a.Problem)
		if !s.Reviewing() {
			return err
		}
		old := a.At.Before(s.Started)
		// An old file that is judged again during the review is an old answer too.
		digests, err := oldAnswers(tx, s)
		if old || digests[a.File] != "" {
			return fault.Input("your earlier answers to %s come back when its review is done", a.Problem)
		}
		return err
	})
}
