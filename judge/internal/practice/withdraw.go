package practice

import (
	"context"
	"slices"
	"time"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice/internal/history"
)

// refutes reports whether a verdict shows that code is wrong or too slow. Code
// that stops compiling says more about the compiler.
func refutes(v verdict.Verdict) bool { return v.Rejected() && v != verdict.CE }

// Refute records that a solution fails, if the history has it as accepted. It
// reports whether that withdrew a solve. It may be given any result.
func (l *Learner) Refute(ctx context.Context, source []byte, result *engine.Result) (bool, error) {
	if !refutes(result.Verdict) {
		return false, nil
	}
	return update(ctx, l, func(tx *history.Tx) bool {
		last := lastDecided(tx.Attempts(result.Problem, 0), Digest(source))
		if last == nil || last.Verdict != verdict.AC {
			return false
		}
		attempt := l.attempt(last.File, result)
		tx.AddAttempt(&attempt, source)
		return reconsider(tx, &attempt, &Sitting{})
	})
}

// reconsider withdraws the solves that rest on an attempt's code, if that now
// fails. If it passes again, as after a wrong reference is replaced, they come back.
// The caller's copy of a sitting, current, is kept up to date.
func reconsider(tx *history.Tx, now *Attempt, current *Sitting) (withdrawn bool) {
	if now.Verdict != verdict.AC && !refutes(now.Verdict) {
		return false
	}
	sittings, attempts := tx.SittingsAt(now.Problem), tx.Attempts(now.Problem, 0)
	for i := range sittings {
		s := &sittings[i]
		passes := slices.DeleteFunc(slices.Clone(attempts), func(a Attempt) bool {
			earlier := i > 0 && a.At.Before(s.Started)
			later := i+1 < len(sittings) && !a.At.Before(sittings[i+1].Started)
			return a.Verdict != verdict.AC || a.ID == now.ID || earlier || later
		})
		switch {
		case s.Solved.IsZero(), lastDecided(passes, now.Digest) == nil:
			continue
		case now.Verdict == verdict.AC && s.Open():
			s.Withdrawn = time.Time{}
		case now.Verdict != verdict.AC && !s.Open() && !stillPasses(passes, attempts):
			s.Withdrawn, s.Paused, withdrawn = now.At, true, true
			if s.Kind == history.InMock {
				s.Kind = history.Practice
			}
		default:
			continue
		}
		s.Touched = now.At
		if s.Started.Equal(current.Started) {
			*current = *s
		}
		tx.PutSitting(s)
	}
	return withdrawn
}

// stillPasses reports whether the latest of some file's passes has not failed
// since. Both lists are newest first.
func stillPasses(passes, attempts []Attempt) bool {
	seen := map[string]bool{}
	for _, pass := range passes {
		if !seen[pass.File] && lastDecided(attempts, pass.Digest).Verdict == verdict.AC {
			return true
		}
		seen[pass.File] = true
	}
	return false
}

// lastDecided returns the first attempt in a list at which some code passed or failed, or nil.
func lastDecided(attempts []Attempt, digest string) *Attempt {
	for i, a := range attempts {
		if a.Digest == digest && (a.Verdict == verdict.AC || refutes(a.Verdict)) {
			return &attempts[i]
		}
	}
	return nil
}
