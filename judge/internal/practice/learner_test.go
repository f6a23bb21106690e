package practice

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/languages"
	"chalkboard/judge/internal/library/catalog"
	"chalkboard/judge/internal/practice/internal/fsrs"
	"chalkboard/judge/internal/practice/internal/history"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

const day = 24 * time.Hour

// pupil is a Learner with a small library, and a clock that the test moves.
type pupil struct {
	*Learner
	t      *testing.T
	time   time.Time
	python *lang.Language
}

func got[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newPupil(t *testing.T) *pupil {
	t.Parallel()
	problems := fstest.MapFS{}
	for slug, facts := range map[string]string{
		"add": "difficulty: easy\nminutes: 10\ntags: [math]", "mul": "difficulty: easy\nminutes: 15\ntags: [math]",
		"rev": "difficulty: easy\nminutes: 12\ntags: [string]", "tsp": "difficulty: hard\nminutes: 30\ntags: [graph]",
	} {
		problems[slug+"/problem.yaml"] = &fstest.MapFile{Data: []byte(facts + "\ntitle: T\nhints: [one, two, three]\n" +
			"signature: {function: f, params: [{name: n, type: int, range: 1..9}], returns: int}")}
	}
	root := t.TempDir()
	registry := got(languages.BuiltIn())
	l := &pupil{t: t, time: time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC), python: got(registry.Named("python"))}
	l.must(os.Mkdir(filepath.Join(root, "solutions"), 0o755))
	library := problem.Library{
		Workspace: workspace.Find(root, workspace.Embedded{"problems": problems}),
		IsSource:  func(name string) bool { return filepath.Ext(name) == ".py" || filepath.Ext(name) == ".c" },
	}
	l.Learner = NewLearner(&catalog.Catalog{Library: library, Languages: registry}, filepath.Join(root, "history.db"))
	l.Now = func() time.Time { return l.time }
	t.Cleanup(l.Close)
	return l
}

func (l *pupil) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

func (l *pupil) wait(d time.Duration)                 { l.time = l.time.Add(d) }
func (l *pupil) problem(slug string) *problem.Problem { return got(l.Library.LoadWithoutCases(slug)) }

func named(slug string) *problem.Problem { return &problem.Problem{Slug: slug, Ref: slug} }

func (l *pupil) job(slug, source string) engine.Job {
	return engine.Job{Problem: named(slug), Solution: problem.Solution{Path: SolutionName(slug, l.python), Role: problem.Candidate, Source: []byte(source)}}
}

func (l *pupil) judged(job engine.Job, v verdict.Verdict) *Recorded {
	return got(l.record(l.t.Context(), job, &engine.Result{Problem: job.Problem.Slug, Verdict: v}))
}

func (l *pupil) save(slug, source string) { l.saveAs(SolutionName(slug, l.python), source) }

func (l *pupil) saveAs(name, source string) {
	path := l.Library.Path(name)
	l.must(os.MkdirAll(filepath.Dir(path), 0o755))
	l.must(os.WriteFile(path, []byte(source), 0o644))
	l.must(os.Chtimes(path, l.time, l.time))
}

func (l *pupil) standing(slug string) Standing {
	for _, s := range got(l.Standings(l.t.Context())) {
		if s.Slug == slug {
			return s
		}
	}
	panic(slug)
}

func TestWhatIsNotAnAttempt(t *testing.T) {
	l := newPupil(t)
	for name, change := range map[string]func(*engine.Job){
		"a reference": func(j *engine.Job) {
			j.Solution.Path, j.Solution.Role = "problems/add/reference/a.py", problem.Reference
		},
		"outside solutions":     func(j *engine.Job) { j.Solution.Path = "submissions/a.py" },
		"another's folder":      func(j *engine.Job) { j.Problem = named("mul") },
		"the samples":           func(j *engine.Job) { j.SamplesOnly = true },
		"an input of one's own": func(j *engine.Job) { j.Trial = &engine.Trial{} },
		"one case":              func(j *engine.Job) { j.Cases = []string{"a"} },
		"the example": func(j *engine.Job) {
			j.Problem, j.Solution.Path, j.Solution.Source = named("divisor-game"), exampleFile, got(os.ReadFile("../../../"+exampleFile))
		},
	} {
		job := l.job("add", "x")
		if change(&job); l.judged(job, verdict.WA) != nil {
			t.Errorf("%s was recorded", name)
		}
	}
	if l.judged(l.job("add", "x"), verdict.JE) != nil {
		t.Error("the judge's failure was recorded")
	}
	if _, err := os.Stat(l.store.Path); err == nil {
		t.Error("a history was created for nothing")
	}
}

func TestAnUnchangedFileCountsOnlyIfItNowPasses(t *testing.T) {
	l := newPupil(t)
	for i, step := range []struct {
		source  string
		verdict verdict.Verdict
		counts  bool
	}{{"a", verdict.WA, true}, {"a", verdict.WA, false}, {"b", verdict.WA, true}, {"a", verdict.TLE, true}, {"a", verdict.AC, true}, {"a", verdict.AC, false}} {
		if counted := l.judged(l.job("add", step.source), step.verdict) != nil; counted != step.counts {
			t.Errorf("step %d: counted is %v", i, counted)
		}
	}
	if s := l.standing("add"); s.Attempts != 4 || s.Status != Solved || s.LastSolve.Failures != 3 || s.LastSolve.Timed {
		t.Errorf("got %+v, %+v", s, s.LastSolve)
	}
}

func TestTheClockSkipsPausesAndNights(t *testing.T) {
	l, ctx := newPupil(t), t.Context()
	shows := func(want time.Duration) {
		t.Helper()
		if elapsed := l.Elapsed(got(l.Sitting(ctx, "add"))); elapsed != want {
			t.Errorf("the clock shows %v, want %v", elapsed, want)
		}
	}
	got(l.Start(ctx, "add"))
	l.wait(4 * time.Minute)
	l.must(l.Pause(ctx, "add"))
	l.wait(time.Hour)
	shows(4 * time.Minute)
	got(l.Start(ctx, "add"))
	l.wait(time.Minute)
	shows(5 * time.Minute)
	l.must(l.Pause(ctx, "add"))
	l.wait(2 * time.Minute)
	l.judged(l.job("add", "written during the pause"), verdict.WA)
	shows(7 * time.Minute)
	l.wait(day)
	l.judged(l.job("add", "next day"), verdict.AC)
	l.wait(time.Hour)
	got(l.Start(ctx, "add"))
	shows(7*time.Minute + longestGap)
}

func TestGrades(t *testing.T) {
	const minute = 60_000
	for want, sittings := range map[fsrs.Grade][]history.Sitting{
		fsrs.Easy:  {{Timed: true, SpentMS: 5 * minute, Failures: 1}},
		fsrs.Good:  {{}, {SpentMS: 99 * minute}, {Timed: true, SpentMS: 15 * minute}, {Timed: true, Failures: 4}},
		fsrs.Hard:  {{Timed: true, Hints: 1}, {Failures: 5}, {Timed: true, SpentMS: 16 * minute}},
		fsrs.Again: {{Timed: true, Editorial: true}, {Hints: 3}, {Timed: true, SpentMS: 31 * minute}},
	} {
		for _, s := range sittings {
			if g := grade(&s, 10); g != want {
				t.Errorf("%+v is graded %v, want %v", s, g, want)
			}
		}
	}
}

func TestAReviewFallsDueStartsBlankAndKeepsTheOldSolution(t *testing.T) {
	l, ctx := newPupil(t), t.Context()
	p := l.problem("add")
	if _, err := l.beginReview(ctx, p, l.python); !fault.IsInput(err) {
		t.Errorf("reviewing an unsolved problem: %v", err)
	}
	l.save("add", "mine")
	got(l.Hint(ctx, p))
	l.judged(l.job("add", "mine"), verdict.AC)
	other := l.job("add", "another")
	other.Solution.Path = "solutions/add/other.py"
	l.judged(other, verdict.AC)
	l.must(l.noteHelp(ctx, "add", history.Editorial))
	if s := l.standing("add"); s.Due || s.DueAt != l.time.Add(day) || s.LastSolve.Editorial {
		t.Fatalf("one hint, and the editorial only afterwards, gave %+v", s)
	}
	l.wait(day - 2*time.Hour)
	if next := Next(got(l.Standings(ctx)), "", nil); next.Slug != "add" || !next.Due {
		t.Fatalf("next is %+v", next)
	}
	l.wait(3 * time.Hour)
	kept := got(l.beginReview(ctx, p, l.python))
	file := l.Library.Path(SolutionName("add", l.python))
	if string(got(os.ReadFile(l.Library.Path(kept)))) != "mine" || !Blank(p, l.python, got(os.ReadFile(file))) || len(l.Outlook(ctx, p).Hints.Shown) > 0 {
		t.Error("the review is not blank, or the old solution is lost")
	}
	l.save("add", "half")
	if got(l.beginReview(ctx, p, l.python)); string(got(os.ReadFile(file))) != "half" {
		t.Error("resuming the review wiped it")
	}
	if l.judged(other, verdict.AC) != nil {
		t.Error("an old file passed for the review")
	}
	if r := l.judged(l.job("add", "mine"), verdict.AC); r == nil || r.Solved == nil {
		t.Fatal("typing the same solution again did not end the review")
	}
	if s := l.standing("add"); s.Due || !s.DueAt.After(l.time.Add(3*day)) {
		t.Errorf("after an easy review it is due at %v", s.DueAt)
	}
}

func TestNextAndStatsFollowTheWeakSpot(t *testing.T) {
	l, ctx := newPupil(t), t.Context()
	l.must(workspace.WriteFile(l.Library.Path("problems/pow/problem.yaml"), []byte("{title: T, difficulty: easy, minutes: 25, tags: [math]}")))
	next := func(except, want string) {
		t.Helper()
		if s := Next(got(l.Standings(ctx)), except, nil); s.Slug != want {
			t.Errorf("next is %s (%s), want %s", s.Slug, s.Why, want)
		}
	}
	next("", "add")
	got(l.Start(ctx, "add"))
	next("", "add")
	next("add", "rev")
	l.wait(20 * time.Minute)
	l.judged(l.job("add", "slowly"), verdict.AC)
	next("", "rev")
	if weak := got(l.Stats(ctx)).Weak; len(weak) > 0 {
		t.Errorf("one problem made these weak: %+v", weak)
	}
	got(l.Hint(ctx, l.problem("mul")))
	l.judged(l.job("mul", "helped"), verdict.AC)
	next("", "pow")
	stats := got(l.Stats(ctx))
	if want := (Topic{Name: "math", Total: 3, Solved: 2, Attempts: 2, Struggled: 2, Pace: 2}); len(stats.Weak) != 1 || stats.Weak[0] != want {
		t.Errorf("the weak spots are %+v", stats.Weak)
	}
}

func TestAMockJudgesOnlyWhatWasWrittenInTime(t *testing.T) {
	l, ctx := newPupil(t), t.Context()
	got(l.Start(ctx, "mul"))
	l.save("rev", "seen before")
	drawn := got(l.Draw(got(l.Standings(ctx)), 45*time.Minute, 0, l.python))
	if len(drawn) != 2 || drawn[0].Slug != "add" || drawn[1].Slug != "tsp" {
		t.Fatalf("drew %v", drawn)
	}
	got(l.BeginMock(ctx, drawn, 45*time.Minute, l.python))
	l.wait(10 * time.Minute)
	if l.judged(l.job("add", "in time"), verdict.AC) != nil || l.judged(l.job("mul", "x"), verdict.WA) == nil {
		t.Error("a mock's problem, and only that, must add no attempt")
	}
	if _, err := l.Hint(ctx, drawn[0]); !fault.IsInput(err) || !fault.IsInput(l.noteHelp(ctx, "tsp", history.Editorial)) {
		t.Error("help was given")
	}
	l.wait(25 * time.Minute)
	l.save("tsp", "never run")
	l.wait(time.Hour)
	l.save("add", "too late")
	mock, debrief, err := l.stopMock(ctx)
	l.must(err)
	answers := debrief.Answers
	if a := answers[0]; string(a.source) != "in time" || !a.Late || a.Seconds != 10*60 {
		t.Errorf("got %+v", a)
	}
	if a := answers[1]; string(a.source) != "never run" || a.Late || a.Seconds != 25*60 {
		t.Errorf("got %+v", a)
	}
	answers[0].Result, answers[1].Result = &engine.Result{Problem: "add", Verdict: verdict.AC}, &engine.Result{Problem: "tsp", Verdict: verdict.WA}
	l.must(l.endMock(ctx, mock, answers, ""))
	if add, tsp := l.standing("add"), l.standing("tsp"); add.LastSolve.Spent() != 10*time.Minute || tsp.Status != Started || tsp.Attempts != 1 || l.Outlook(ctx, drawn[0]).InMock {
		t.Errorf("got %+v and %+v", add, tsp)
	}
}

func TestAMockTakesTheLastTextSavedInTimeInAnyLanguage(t *testing.T) {
	const py, c = "solutions/add/solution.py", "solutions/add/solution.c"
	type step struct {
		minute     time.Duration
		file, text string
		watched    bool // a page or a watch saw the save
	}
	for name, story := range map[string]struct {
		steps []step
		file  string
		late  bool
	}{
		"another language, unseen":     {[]step{{1, py, "old", true}, {2, c, "want", false}}, c, false},
		"another language, then late":  {[]step{{1, py, "old", false}, {2, c, "want", true}, {11, c, "late", true}}, c, true},
		"late, but another is in time": {[]step{{1, py, "old", true}, {2, c, "want", false}, {11, py, "late", true}}, c, true},
		"saved twice":                  {[]step{{1, py, "old", true}, {2, c, "try", true}, {3, py, "want", true}}, py, false},
		"a new file after the end":     {[]step{{1, py, "want", true}, {11, c, "late", true}}, py, true},
		"a starter is no answer":       {[]step{{1, py, "want", true}, {2, c, "", true}, {11, py, "late", true}}, py, true},
		"another language, given up":   {[]step{{1, py, "want", true}, {2, c, "try", true}, {3, c, "", true}, {11, py, "late", true}}, py, true},
		"an empty file is no answer":   {[]step{{1, py, "want", true}, {2, c, "", false}}, py, false},
	} {
		t.Run(name, func(t *testing.T) {
			l, ctx := newPupil(t), t.Context()
			began := got(l.BeginMock(ctx, []*problem.Problem{l.problem("add")}, 10*time.Minute, l.python)).Started
			for _, s := range story.steps {
				l.time = began.Add(s.minute * time.Minute)
				if l.saveAs(s.file, s.text); s.watched {
					l.must(l.noteDraft(ctx, "add", s.file, []byte(s.text)))
				}
			}
			l.time = began.Add(time.Hour)
			if l.judged(l.job("add", "after the end"), verdict.AC) != nil {
				t.Error("an attempt was added before the debrief")
			}
			_, debrief, err := l.stopMock(ctx)
			l.must(err)
			if a := debrief.Answers[0]; string(a.source) != "want" || a.file != story.file || a.Late != story.late {
				t.Errorf("got %q from %s, late %v", a.source, a.file, a.Late)
			}
			if err := l.store.View(ctx, func(tx *history.Tx) { tx.Source(Digest([]byte("old"))) }); err == nil && story.file == py {
				t.Error("a draft that was replaced stays in the history")
			}
		})
	}
}

func TestHelpStartsNoClock(t *testing.T) {
	l, ctx := newPupil(t), t.Context()
	got(l.Hint(ctx, l.problem("add")))
	l.wait(time.Hour)
	got(l.Start(ctx, "add"))
	l.wait(time.Minute)
	l.must(l.Pause(ctx, "add"))
	l.wait(time.Hour)
	l.must(l.noteHelp(ctx, "add", history.Editorial))
	l.wait(time.Hour)
	if s := got(l.Sitting(ctx, "add")); l.Elapsed(s) != time.Minute || !s.Timed || s.Hints != 1 || !s.Editorial {
		t.Errorf("the clock shows %v of %+v", l.Elapsed(s), s)
	}
}

func TestDaysAreTheLearnersCalendarDays(t *testing.T) {
	l, ctx := newPupil(t), t.Context()
	// In UTC the evening and the next morning are one day.
	l.time = time.Date(2026, 3, 2, 21, 0, 0, 0, time.FixedZone("", -5*3600))
	got(l.Hint(ctx, l.problem("add")))
	l.judged(l.job("add", "hard"), verdict.AC)
	if l.wait(2 * time.Hour); got(l.due(ctx, "add")) {
		t.Error("it is due the same evening")
	}
	if l.wait(10 * time.Hour); !got(l.due(ctx, "add")) {
		t.Error("it is not due the next morning")
	}
	got(l.beginReview(ctx, l.problem("add"), l.python))
	l.wait(10 * time.Minute)
	l.judged(l.job("add", "good"), verdict.AC)
	// A good review on the same day would give 2 days.
	if s := l.standing("add"); !s.DueAt.Equal(l.time.Add(3 * day)) {
		t.Errorf("it is next due at %v", s.DueAt)
	}
}
