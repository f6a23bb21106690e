package practice

import (
	"bytes"
	"path/filepath"
	"testing"
	"time"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice/internal/history"
	"chalkboard/judge/internal/spec/problem"
)

func TestASolveStandsWhileItsCodeDoes(t *testing.T) {
	const ac, ud, wa, tle, ce = verdict.AC, verdict.UD, verdict.WA, verdict.TLE, verdict.CE
	type step struct {
		file, source string
		verdict      verdict.Verdict
	}
	for name, story := range map[string]struct {
		steps    []step
		status   Status
		attempts int
	}{
		"undecided":                  {[]step{{"a", "x", ud}, {"a", "x", ud}}, Started, 1},
		"settled for it":             {[]step{{"a", "x", ud}, {"a", "x", ac}}, Solved, 2},
		"settled against it":         {[]step{{"a", "x", ud}, {"a", "x", wa}}, Started, 2},
		"the same code fails":        {[]step{{"a", "x", ac}, {"a", "x", wa}, {"a", "x", wa}}, Started, 2},
		"or is too slow":             {[]step{{"a", "x", ac}, {"a", "x", tle}}, Started, 2},
		"or fails after a doubt":     {[]step{{"a", "x", ac}, {"a", "x", ud}, {"a", "x", wa}}, Started, 3},
		"or fails in another file":   {[]step{{"a", "x", ac}, {"b", "x", wa}}, Started, 2},
		"a later version fails":      {[]step{{"a", "x", ac}, {"a", "y", ac}, {"a", "y", wa}}, Started, 3},
		"a doubt is no failure":      {[]step{{"a", "x", ac}, {"a", "x", ud}}, Solved, 2},
		"nor is a compiler's change": {[]step{{"a", "x", ac}, {"a", "x", ce}}, Solved, 1},
		"other code fails":           {[]step{{"a", "x", ac}, {"a", "y", wa}}, Solved, 2},
		"an earlier version fails":   {[]step{{"a", "x", ac}, {"a", "y", ac}, {"a", "x", wa}}, Solved, 3},
		"another file still passes":  {[]step{{"a", "x", ac}, {"b", "y", ac}, {"a", "x", wa}}, Solved, 3},
		"until it fails too":         {[]step{{"a", "x", ac}, {"b", "y", ac}, {"a", "x", wa}, {"b", "y", wa}}, Started, 4},
		"new code solves it again":   {[]step{{"a", "x", ac}, {"a", "x", wa}, {"a", "y", ac}}, Solved, 3},
		"the failure was a bad case": {[]step{{"a", "x", ac}, {"a", "x", wa}, {"a", "x", ac}}, Solved, 3},
	} {
		t.Run(name, func(t *testing.T) {
			l := newPupil(t)
			for _, s := range story.steps {
				job := l.job("add", s.source)
				job.Solution.Path = "solutions/add/" + s.file + ".py"
				l.judged(job, s.verdict)
				l.wait(time.Minute)
			}
			s := l.standing("add")
			if s.Status != story.status || s.Attempts != story.attempts || s.DueAt.IsZero() != (s.Status != Solved) {
				t.Errorf("it is %s after %d attempts, and due at %v", s.Status, s.Attempts, s.DueAt)
			}
		})
	}
}

func TestARestoredSolveKeepsItsDateAndAnOldExportDoesNotRestoreIt(t *testing.T) {
	l, ctx := newPupil(t), t.Context()
	job := l.job("add", "x")
	l.judged(job, verdict.AC)
	due := l.standing("add").DueAt
	var solved, withdrawn bytes.Buffer
	l.must(l.store.Export(ctx, &solved))
	l.wait(day)
	if !l.judged(job, verdict.WA).Withdrawn {
		t.Error("nobody is told")
	}
	l.must(l.store.Export(ctx, &withdrawn))
	own := l.store
	for _, order := range [][]*bytes.Buffer{{&solved, &withdrawn}, {&withdrawn, &solved}} {
		l.store = &history.Store{Path: filepath.Join(t.TempDir(), "history.db")}
		for _, export := range order {
			_, _, err := l.store.Import(ctx, bytes.NewReader(export.Bytes()), "export")
			l.must(err)
		}
		if l.hasSolved(ctx, "add") {
			t.Error("a merge brought the solve back")
		}
		l.store.Close()
	}
	l.store = own
	l.wait(day)
	if l.judged(job, verdict.AC); !l.standing("add").DueAt.Equal(due) {
		t.Errorf("it is due at %v, not %v", l.standing("add").DueAt, due)
	}
}

func TestAnImportedSolveIsWithdrawnOnceAndAnEarlierOneStays(t *testing.T) {
	l, ctx := newPupil(t), t.Context()
	got(l.Adopt(ctx, []Imported{
		{Problem: "add", Language: l.python, Source: []byte("new"), At: l.time.Add(-10 * day)},
		{Problem: "add", Language: l.python, Source: []byte("old"), At: l.time.Add(-20 * day)},
	}))
	failed := &engine.Result{Problem: "add", Verdict: verdict.WA}
	if !got(l.Refute(ctx, []byte("new"), failed)) || got(l.Refute(ctx, []byte("new"), failed)) {
		t.Error("it must be withdrawn the first time, and only then")
	}
	if s := l.standing("add"); s.Attempts != 3 || !s.LastSolve.Solved.Equal(l.time.Add(-20*day)) {
		t.Errorf("got %+v", s)
	}
	got(l.beginReview(ctx, l.problem("add"), l.python))
}

func TestAnAttemptKeepsHowWellItWasTested(t *testing.T) {
	l, ctx := newPupil(t), t.Context()
	for _, level := range []problem.Tested{problem.OnExamples, problem.OnExamples, problem.InFull} {
		got(l.record(ctx, l.job("add", "x"), &engine.Result{Problem: "add", Verdict: verdict.AC, Passed: 1, Total: 1, Tested: level}))
	}
	if a := got(l.Attempts(ctx, "add", 0)); len(a) != 2 || a[0].Tested != "full" || a[1].Tested != "examples" {
		t.Errorf("got %+v", a)
	}
}
