package desk

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/engine/enginetest"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/verdict"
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
func learner(t *testing.T) *Desk {
	t.Helper()
	e, library := enginetest.New(t, "python")
	enginetest.Write(t, library, map[string]string{
		"problems/double/problem.yaml":      "title: Double\nhints: [Add.]\nsignature: {function: twice, params: [{name: n, type: int, range: 0..100000}], returns: int}\n",
		"problems/double/statement.md":      "Double it.",
		"problems/double/editorial.md":      "Add it to itself.",
		"problems/double/reference/memo.py": "@cache\ndef f(n): return 0 if n == 0 else 2 * f(n // 2) + 2 * (n % 2)\ndef twice(n): return f(n)\n",
		"problems/double/reference/add.js":  "function twice(n) { return n + n }\n",
		"cases/double/all.yaml":             "- {name: two, input: 2, output: 4, sample: true}\n- {name: secret, input: 70707, output: 141414}\n",
	})
	coach := practice.New(library, e.Languages)
	coach.History.Path = filepath.Join(t.TempDir(), "history.db")
	t.Cleanup(coach.Close)
	return ForLearner(e, coach)
}

func (d *Desk) python(source string) engine.Job {
	return got(d.Job("double", "python", []byte(source)))
}

func TestAGuestSeesNothingHiddenAndGetsNoHelp(t *testing.T) {
	ctx, d := t.Context(), ForGuest(learner(t).engine)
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
	p := got(d.engine.Load(ctx, "double"))
	_, hint := d.Hint(ctx, p)
	_, explain := d.Explain(ctx, p, nil)
	_, trace := d.Trace(ctx, TraceRequest{Job: d.python(right), Steps: 1})
	_, failing := d.Failing(ctx, d.python(wrong), "secret")
	for i, err := range []error{hint, explain, trace, failing} {
		if !fault.IsInput(err) {
			t.Errorf("help %d: got %v", i, err)
		}
	}
	if reference := got(d.TimeReference(ctx, got(d.Submit(ctx, d.python(right), nil)).Result)); reference != nil {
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
	guest := ForGuest(own.engine)
	for d, want := range map[*Desk]engine.Start{own: engine.Warm, guest: engine.Cold} {
		if s := got(d.Submit(t.Context(), d.python(right), nil)); s.Result.Start != want {
			t.Errorf("got %s, want %s", s.Result.Start, want)
		}
	}
	own.engine.Builder.KeepLoaded()
	if _, err := guest.Submit(t.Context(), guest.python(right), nil); err == nil {
		t.Error("a guest was given a compiler that stays loaded")
	}
}
