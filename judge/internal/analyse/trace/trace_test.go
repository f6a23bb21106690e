package trace

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/engine/enginetest"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

func TestMain(m *testing.M) { enginetest.Main(m) }

func run(t *testing.T, slug, source, input string, steps int) *Trace {
	t.Helper()
	e, library := enginetest.New(t, "python")
	p, err := library.LoadWithoutCases(slug)
	if err != nil {
		t.Fatal(err)
	}
	trace, err := Run(t.Context(), e, p, problem.Solution{Path: "mine.py", Source: []byte(source)}, input, steps)
	if err != nil {
		t.Fatal(err)
	}
	return trace
}

func story(t *Trace) string {
	var words []string
	for _, step := range t.Steps {
		words = append(words, fmt.Sprint(step.Kind, " ", t.Calls[step.Call].Args[0]))
	}
	return strings.Join(words, ", ")
}

func eachFile(t *testing.T, pattern string, check func(*testing.T, string)) {
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatal("no files match", pattern)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			check(t, string(source))
		})
	}
}

func TestEveryStyleOfMemoTellsTheSameStory(t *testing.T) {
	eachFile(t, "testdata/memo/*.py", func(t *testing.T, source string) {
		got := run(t, "climbing-stairs", source, "4", 100)
		want := "compute 4, compute 3, compute 2, compute 1, cache 1, compute 0, cache 0, cache 2, reuse 1, cache 3, reuse 2, "
		if s := story(got); s != want+"cache 4" && s != want+"return 4" {
			t.Errorf("steps: %s", s)
		}
		if c := got.Counts; c.WithMemo != 7 || c.WithoutMemo != "9" || !c.Complete || got.Output != "5\n" || got.Failure != "" {
			t.Errorf("counts %+v, output %q, failure %q %s", c, got.Output, got.Failure, got.Stderr)
		}
		if params := got.Functions[0].Params; slices.Contains(params, "memo") || slices.Contains(params, "table") {
			t.Errorf("the memo is shown as an argument: %v", params)
		}
	})
}

func TestNoMemoIsSeenWhereThereIsNone(t *testing.T) {
	eachFile(t, "testdata/plain/*.py", func(t *testing.T, source string) {
		c := run(t, "climbing-stairs", source, "6", 100).Counts
		if c.Cached != 0 || c.Reused != 0 || c.WithMemo != 25 || c.WithoutMemo != "25" {
			t.Errorf("counts: %+v", c)
		}
	})
}

func TestAMemoThatForgetsFalseIsSeenToRecompute(t *testing.T) {
	const source = `
memo = {}
def divisorGame(n):
    if memo.get(n):
        return memo[n]
    memo[n] = any([not divisorGame(n - x) for x in range(1, n) if n % x == 0])
    return memo[n]
`
	want := "compute 4, compute 3, compute 2, compute 1, cache 1, cache 2, cache 3, reuse 2, cache 4"
	if got := story(run(t, "divisor-game", source, "4", 100)); got != want {
		t.Errorf("steps: %s", got)
	}
	// 6 asks for 5, 4 and 3, and the answer for 3 is False.
	if got := story(run(t, "divisor-game", source, "6", 100)); !strings.HasSuffix(got, "reuse 4, compute 3, reuse 2, cache 3, cache 6") {
		t.Errorf("steps: %s", got)
	}
}

// The count without the memo is derived, so it is held against a run that really has none.
func TestTheLibrarysMemosAgreeWithRunsWithoutThem(t *testing.T) {
	e, library := enginetest.New(t, "python")
	slugs, _ := library.Slugs()
	checked := 0
	for _, slug := range slugs {
		solution, err := library.ReadSolution("problems/" + slug + "/reference/memo.py")
		if err != nil {
			continue
		}
		p, err := library.Load(t.Context(), slug)
		if err != nil {
			t.Fatal(err)
		}
		got, err := Run(t.Context(), e, p, solution, "", MaxSteps)
		if err != nil {
			t.Fatal(slug, err)
		}
		if wrong, err := p.CheckOutput(t.Context(), p.Samples()[0], p.Samples()[0].Input, got.Output); wrong != nil || err != nil {
			t.Errorf("%s: tracing changed the answer: %v %v", slug, wrong, err)
		}
		if want := countCalls(t, e, p, solution, got.Input); got.Counts.WithoutMemo != want {
			t.Errorf("%s: %s calls without the memo, and a real run makes %s", slug, got.Counts.WithoutMemo, want)
		}
		checked++
	}
	if checked < 5 {
		t.Fatalf("only %d memoised references", checked)
	}
}

func countCalls(t *testing.T, e *engine.Engine, p *problem.Problem, solution problem.Solution, input string) string {
	const counting = "def cache(f): return lambda *a: (print(), f(*a))[1]"
	solution.Source = []byte(strings.Replace(string(solution.Source), "from functools import cache", counting, 1))
	runner, err := e.Prepare(t.Context(), p, solution, engine.Options{Cold: true})
	if err != nil {
		t.Fatal(err)
	}
	defer runner.Close()
	x, err := runner.Run(t.Context(), casefile.Data{Text: input})
	if err != nil {
		t.Fatal(err)
	}
	return strconv.Itoa(strings.Count(x.Stderr, "\n"))
}

func TestCountsOutgrowTheStepsAndSixtyFourBits(t *testing.T) {
	const source = `
@cache
def ways(n): return 1 if n <= 1 else (ways(n - 1) + ways(n - 2)) % 7
def climbStairs(n): return ways(100)
`
	got := run(t, "climbing-stairs", source, "1", 10)
	// Twice the 101st Fibonacci number, less one.
	if c := got.Counts; len(got.Steps) != 10 || len(got.Calls) != 10 || c.WithMemo != 199 || c.WithoutMemo != "1146295688027634168201" {
		t.Errorf("%d steps, counts %+v", len(got.Steps), c)
	}
}

func TestAnEndlessRunIsStopped(t *testing.T) {
	source, _ := os.ReadFile("testdata/plain/recursion.py")
	if got := run(t, "climbing-stairs", string(source), "45", 50); got.Counts.Complete || len(got.Steps) != 50 || got.Failure+got.Endless != "" {
		t.Errorf("%d steps, counts %+v, failure %q", len(got.Steps), got.Counts, got.Failure)
	}
}

func TestACrashKeepsItsStepsAndNamesItsLine(t *testing.T) {
	got := run(t, "climbing-stairs", "def climbStairs(n):\n    return [1][n] if n < 2 else climbStairs(n - 1)\n", "2", 50)
	if story(got) != "compute 2, compute 1, return 1, return 2" || got.Calls[1].Value != "raises IndexError" || got.Failure != "line 2: IndexError: list index out of range" {
		t.Errorf("%s; %+v; %s", story(got), got.Calls, got.Failure)
	}
	if !strings.Contains(got.Stderr, `"mine.py", line 2`) || strings.Contains(got.Stderr, "chalkboard_") {
		t.Errorf("stderr:\n%s", got.Stderr)
	}
}

func FuzzAnalyse(f *testing.F) {
	const head = `{"functions":[{"name":"f","params":["n"]}],"events":[{"e":"call","args":["1"],"ids":[0]},`
	for _, tail := range []string{`{"e":"load"}`, `{"e":"store","call":7}`, `{"e":"call","function":3}`, `{"e":"return"},{"e":"return"}`,
		`{"e":"return"},{"e":"store","site":1,"same":true},{"e":"load"},{"e":"call","args":["1"],"ids":[0]},{"e":"load"}`} {
		f.Add(head + tail + "]}")
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := analyse(text, 100); err == nil {
			for _, step := range got.Steps {
				if call := got.Calls[step.Call]; call.Origin >= step.Call || call.Parent >= step.Call {
					t.Errorf("call %d points forward: %+v", step.Call, call)
				}
			}
		}
	})
}

func TestAnEndlessRecursionIsCalledSo(t *testing.T) {
	for source, want := range map[string]string{
		"def climbStairs(n): return climbStairs(n)":             "climbStairs(3) keeps coming back to itself",
		"@cache\ndef climbStairs(n): return climbStairs(n - 1)": "the recursion of climbStairs never ends, or goes far too deep",
	} {
		if got := run(t, "climbing-stairs", source, "3", 5); !strings.Contains(got.Endless, want) {
			t.Errorf("%s: %q", source, got.Endless)
		}
	}
}
