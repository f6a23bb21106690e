package practice

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/practice/internal/fsrs"
	"chalkboard/judge/internal/practice/internal/history"
	"chalkboard/judge/internal/run/lang"
)

// Imported is a solution that was accepted somewhere else.
type Imported struct {
	Problem  string
	From     string // its name there
	Language *lang.Language
	Source   []byte
	At       time.Time
}

// Adoption counts what was new.
type Adoption struct {
	Files, Solves int
	Overdue       int // reviews that were spread out
	Days          int // over this many
}

// Adopt makes solutions the learner's own, and enters each as a solve on its
// date. Of several in one language, the first gets the usual file name. It
// replaces no file, and adds nothing that is there.
func (l *Learner) Adopt(ctx context.Context, solutions []Imported) (Adoption, error) {
	return update(ctx, l, func(tx *history.Tx) (a Adoption) {
		latest, begun := map[string]time.Time{}, map[string]bool{}
		for _, s := range solutions {
			_, missing := os.Lstat(l.Library.Path(path.Join("solutions", s.Problem)))
			begun[s.Problem] = missing == nil
		}
		for _, s := range solutions {
			known := tx.FirstWith(s.Problem, s.Source) != nil
			if tx.Fail(ctx.Err()) {
				return a
			} else if known && begun[s.Problem] {
				continue // its file may have been edited or reviewed since
			}
			name, created, err := l.writeOnce(s.Source, s.fileName)
			tx.Fail(err)
			if created {
				a.Files++
			}
			if known {
				continue
			}
			s.At = s.At.UTC().Truncate(time.Millisecond)
			if s.At.After(l.now()) || s.At.Unix() <= 0 {
				s.At = l.now()
			}
			addSolve(tx, s, name, latest[s.Problem])
			a.Solves++
			if s.At.After(latest[s.Problem]) {
				latest[s.Problem] = s.At
			}
		}
		a.Overdue, a.Days = l.spread(tx, latest)
		return a
	})
}

// fileName gives the usual name for 0, and then others.
func (s Imported) fileName(n int) string {
	if n == 0 {
		return SolutionName(s.Problem, s.Language)
	}
	return path.Join("solutions", s.Problem, fmt.Sprintf("imported-%d%s", n, s.Language.Extensions[0]))
}

// addSolve counts the solutions of one day as one sitting.
func addSolve(tx *history.Tx, s Imported, file string, other time.Time) {
	tx.AddAttempt(&Attempt{At: s.At, Problem: s.Problem, File: file, Language: s.Language.ID, Verdict: verdict.AC}, s.Source)
	if other.Sub(s.At).Abs() >= 24*time.Hour {
		tx.PutSitting(&Sitting{Problem: s.Problem, Kind: history.Practice, Started: s.At, Touched: s.At, Solved: s.At, Grade: int(fsrs.Good)})
	}
}

// postponedSetting begins the name of a setting that holds two Unix times in
// milliseconds: of an imported solve, and of the earliest review that it calls for.
const postponedSetting = "postponed/"

// spread shares out over the coming weeks the reviews that would be overdue,
// from today: built-in problems first, then the oldest.
func (l *Learner) spread(tx *history.Tx, latest map[string]time.Time) (overdue, days int) {
	const fewestADay, mostDays = 3, 12 * 7
	maps.DeleteFunc(latest, func(_ string, at time.Time) bool { return fsrs.Memory{}.After(fsrs.Good, at).Due().After(l.now()) })
	own := map[string]int{}
	for slug := range latest {
		if !l.Library.Embeds(path.Join("problems", slug)) {
			own[slug] = 1
		}
	}
	slugs := slices.SortedFunc(maps.Keys(latest), func(a, b string) int {
		return cmp.Or(own[a]-own[b], latest[a].Compare(latest[b]), strings.Compare(a, b))
	})
	perDay := max(fewestADay, (len(slugs)+mostDays-1)/mostDays)
	for i := range slugs {
		days = i/perDay + 1
		tx.Remember(postponedSetting+slugs[i], fmt.Sprint(latest[slugs[i]].UnixMilli(), l.now().AddDate(0, 0, i/perDay).UnixMilli()))
	}
	return len(slugs), days
}

// postpone applies what spread decided, until the problem is solved again.
func (s *Standing) postpone(setting string, tomorrow time.Time) {
	var solved, due int64
	if _, err := fmt.Sscan(setting, &solved, &due); err == nil && s.LastSolve != nil && s.LastSolve.Solved.UnixMilli() <= solved && due > s.DueAt.UnixMilli() {
		s.DueAt = time.UnixMilli(due).UTC()
		s.Due = s.DueAt.Before(tomorrow)
	}
}
