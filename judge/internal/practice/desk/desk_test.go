package desk

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/engine/enginetest"
	"chalkboard/judge/internal/library/catalog"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/debrief"
	"chalkboard/judge/internal/spec/problem"
)

func TestMain(m *testing.M) { enginetest.Main(m) }

const (
	right = "def twice(n): return 2 * n\n"
	wrong = "def twice(n):\n    print('saw', n)\n    return 2 * n if n < 100 else 0\n"
)

func got[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// learner returns a desk with a small problem, double, and a history of its own.
func learner(t *testing.T) bench {
	t.Helper()
	e, library := enginetest.New(t, "python")
	enginetest.Write(t, library, map[string]string{
		"problems/double/problem.yaml":      "title: Double\ntags: [math]\nhints: [Add.]\nsignature: {function: twice, params: [{name: n, type: int, range: 0..100000}], returns: int}\n",
		"problems/double/statement.md":      "Double it.",
		"problems/double/editorial.md":      "Add it to itself.",
		"problems/double/reference/memo.py": "@cache\ndef f(n): return 0 if n == 0 else 2 * f(n // 2) + 2 * (n % 2)\ndef twice(n): return f(n)\n",
		"problems/double/reference/add.js":  "function twice(n) { return n + n }\n",
		"cases/double/all.yaml":             "- {name: two, input: 2, output: 4, sample: true}\n- {name: secret, input: 70707, output: 141414}\n",
	})
	coach := practice.New(&catalog.Catalog{Library: library, Languages: e.Languages})
	coach.History.Path = filepath.Join(t.TempDir(), "history.db")
	t.Cleanup(coach.Close)
	return bench{ForLearner(e, coach), library}
}

// bench is a desk with the library of its problems, which a guest's desk lacks.
type bench struct {
	*Desk
	library problem.Library
}

func (d bench) problem(slug string) *problem.Problem {
	return got(d.library.Load(context.Background(), slug))
}

func (d bench) python(source string) engine.Job {
	return got(d.Job(d.problem("double"), "python", []byte(source)))
}

func TestAGuestSeesNothingHiddenAndGetsNoHelp(t *testing.T) {
	ctx, d := t.Context(), learner(t)
	d.Desk = ForGuest(d.engine)
	var seen []any
	listen := func(event Event) { seen = append(seen, event) }
	s := got(d.Submit(ctx, d.python(wrong), listen))
	if s.Result.Verdict != verdict.WA || s.Result.Passed != 1 || s.Whole.FirstFailure().Name != "secret" {
		t.Errorf("got %+v", s)
	}
	if err := d.Try(ctx, d.python(wrong), "4321", listen); err != nil {
		t.Fatal(err)
	}
	text := string(got(json.Marshal(append(seen, s))))
	for part, want := range map[string]bool{"saw 4321": true, "secret": false, "70707": false, "141414": false, "8642": false} {
		if strings.Contains(text, part) != want {
			t.Errorf("%q in %s: want %v", part, text, want)
		}
	}
	p := d.problem("double")
	_, hint := d.Hint(ctx, p)
	_, explain := d.Explain(ctx, p, nil)
	_, trace := d.Trace(ctx, TraceRequest{Job: d.python(right), Steps: 1})
	_, failing := d.Failing(ctx, d.python(wrong), "secret")
	for i, err := range []error{hint, explain, trace, failing} {
		if !fault.IsInput(err) {
			t.Errorf("help %d: got %v", i, err)
		}
	}
	if reference := got(d.TimeReference(ctx, d.problem("double"), got(d.Submit(ctx, d.python(right), nil)).Result)); reference != nil {
		t.Errorf("a guest is shown %s", reference.Solution)
	}
	if found := got(d.Smallest(ctx, d.python(wrong), "secret")); found.Case == nil || found.Case.Input != "100\n" {
		t.Errorf("the assessor gets %+v", found)
	}
}

func TestAGuestRunsColdAndSharesNoCompiler(t *testing.T) {
	own := learner(t)
	var cases strings.Builder
	for n := range 24 {
		fmt.Fprintf(&cases, "- {input: %d, output: %d}\n", n+3, 2*n+6)
	}
	enginetest.Write(t, own.coach.Library, map[string]string{"cases/double/more.yaml": cases.String()})
	guest := bench{ForGuest(own.engine), own.library}
	for d, want := range map[*bench]engine.Start{&own: engine.Warm, &guest: engine.Cold} {
		if s := got(d.Submit(t.Context(), d.python(right), nil)); s.Result.Start != want {
			t.Errorf("got %s, want %s", s.Result.Start, want)
		}
	}
	own.engine.Builder.KeepLoaded()
	if _, err := guest.Submit(t.Context(), guest.python(right), nil); err == nil {
		t.Error("a guest was given a compiler that stays loaded")
	}
}

func TestNumbersShrinkButATimeoutDoesNot(t *testing.T) {
	ctx, d := t.Context(), learner(t)
	// A search would hardly meet any of these, and one halving leads from the case to the others.
	narrow := d.python("def twice(n): return 0 if n in (35353, 35354, 70707) else 2 * n\n")
	if found := got(d.Smallest(ctx, narrow, "secret")); found.Case == nil || found.Case.Input != "35353\n" || !strings.Contains(found.Note, "Shrunk") {
		t.Errorf("got %+v", found)
	}
	enginetest.Write(t, d.coach.Library, map[string]string{
		"problems/slow/problem.yaml": "{title: Slow, time_limit: 20ms, fixed_limits: true, signature: {function: f, params: [{name: n, type: int, range: 0..9}], returns: int}}",
		"cases/slow/all.yaml":        "- {name: nine, input: 9, output: 9}",
	})
	if found := got(d.Smallest(ctx, got(d.Job(d.problem("slow"), "python", []byte("def f(n):\n    while True: pass\n"))), "nine")); found.Case != nil || !strings.HasPrefix(found.Note, "TLE") {
		t.Errorf("got %+v", found)
	}
}

func TestAReferenceIsHelpAndAMockHasNone(t *testing.T) {
	ctx, d := t.Context(), learner(t)
	p, python := d.problem("double"), got(d.engine.Languages.Named("python"))
	reference := engine.Job{Problem: p, Solution: d.Traceable(p)[0]}
	got(d.coach.BeginMock(ctx, []*problem.Problem{p}, time.Hour, python))
	_, byFile := d.Trace(ctx, TraceRequest{Job: reference, Steps: 1})
	_, byName := d.Trace(ctx, TraceRequest{Job: d.python(right), Reference: "memo.py", Steps: 1})
	_, debugged := d.Failing(ctx, reference, "two")
	if !fault.IsInput(byFile) || !fault.IsInput(byName) || !fault.IsInput(debugged) {
		t.Errorf("in a mock: %v; %v; %v", byFile, byName, debugged)
	}
	if o := d.Outlook(ctx, p); !o.InMock || len(o.Tags)+o.Hints.Total+len(o.Traceable) > 0 || o.Editorial {
		t.Errorf("a mock shows %+v", o)
	}
	if err := d.Debrief(ctx, nil, func(*debrief.Report) error { return os.ErrClosed }); err == nil || got(d.coach.OpenMock(ctx)) == nil {
		t.Error("a debrief that nobody saw ended the mock")
	}
	if err := d.Debrief(ctx, nil, func(*debrief.Report) error { return nil }); err != nil || got(d.LastDebrief(ctx)).Answers[0].Note != "not answered" {
		t.Fatal(err)
	}
	if got(d.Trace(ctx, TraceRequest{Job: d.python(right), Steps: 1})); d.Outlook(ctx, p).Explained {
		t.Error("tracing one's own file counted as help")
	}
	if got(d.Trace(ctx, TraceRequest{Job: reference, Steps: 1})); !got(d.coach.Sitting(ctx, "double")).Editorial {
		t.Error("tracing a reference did not count as help")
	}
	for id, want := range map[string]string{"python": "memo.py", "javascript": "add.js", "typescript": "add.js"} {
		if x := got(d.Explain(ctx, p, got(d.engine.Languages.Named(id)))); filepath.Base(x.Reference.Path) != want {
			t.Errorf("%s gets %s", id, x.Reference.Path)
		}
	}
}

func TestAnUnchangedReferenceIsTimedOnce(t *testing.T) {
	ctx, d := t.Context(), learner(t)
	d.engine.Memories = t.TempDir()
	own := got(d.Submit(ctx, d.python(right), nil)).Result
	if first, second := got(d.TimeReference(ctx, d.problem("double"), own)), got(d.TimeReference(ctx, d.problem("double"), own)); first.Remembered || !second.Remembered {
		t.Errorf("remembered: %v, then %v", first.Remembered, second.Remembered)
	}
}

func TestAnEditorKeepsWhatAnotherProgramTakesAway(t *testing.T) {
	ctx, d := t.Context(), learner(t)
	editor, library := d.Editor(), d.coach.Library
	file := got(d.Solution(d.problem("double"), got(d.engine.Languages.Named("python"))))
	keeps := func(want string) {
		t.Helper()
		var text []byte
		if kept := got(editor.Read(ctx, file)).Kept; kept != "" {
			text = got(os.ReadFile(library.Path(kept)))
		}
		if string(text) != want {
			t.Errorf("kept %q, want %q", text, want)
		}
	}
	got(editor.Save(ctx, file, "mine", "", false))
	keeps("")
	enginetest.Write(t, library, map[string]string{file.name: "theirs"})
	keeps("mine")
	enginetest.Write(t, library, map[string]string{file.name: "theirs, edited"})
	keeps("") // or each save of an outside editor would leave a copy
	if err := os.RemoveAll(library.Path("solutions/double")); err != nil {
		t.Fatal(err)
	}
	keeps("theirs, edited")
}

func TestAMockKeepsItsAnswerAndItsLength(t *testing.T) {
	for _, outside := range []bool{false, true} {
		ctx, d := t.Context(), learner(t)
		now := time.Now()
		d.coach.Now = func() time.Time { return now }
		p, python := d.problem("double"), got(d.engine.Languages.Named("python"))
		got(d.coach.BeginMock(ctx, []*problem.Problem{p}, 45*time.Minute, python))
		editor, file := d.Editor(), got(d.Solution(p, python))
		if now = now.Add(10 * time.Minute); outside {
			enginetest.Write(t, d.coach.Library, map[string]string{file.name: right})
		} else {
			got(editor.Save(ctx, file, right, got(editor.Read(ctx, file)).Revision, false))
		}
		starter := got(practice.Starter(p, got(d.engine.Languages.Named("javascript"))))
		d.draft(ctx, got(d.Job(d.problem("double"), "javascript", []byte(starter))))

		now = now.Add(time.Hour)
		got(editor.Save(ctx, file, wrong, got(editor.Read(ctx, file)).Revision, false))
		if err := os.Chtimes(file.path, now, now); err != nil {
			t.Fatal(err)
		}
		_, answers, err := d.coach.StopMock(ctx)
		if err != nil || string(answers[0].Solution.Source) != right {
			t.Errorf("saved outside: %t: got %+v, %v", outside, answers[0], err)
		}
	}

	ctx, d := t.Context(), learner(t)
	got(d.coach.BeginMock(ctx, []*problem.Problem{d.problem("double")}, 45*time.Minute, got(d.engine.Languages.Named("python"))))
	for _, shown := range []error{os.ErrClosed, nil} {
		if err := d.Debrief(ctx, nil, func(*debrief.Report) error { return shown }); !errors.Is(err, shown) {
			t.Fatal(err)
		}
	}
	if report := got(d.LastDebrief(ctx)); report.AllowedSeconds != 45*60 {
		t.Errorf("after an interruption the mock lasted %d s", report.AllowedSeconds)
	}
}
