package verify_test

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chalkboard/judge/internal/engine/enginetest"
	"chalkboard/judge/internal/library/verify"
	"chalkboard/judge/internal/spec/problem"
)

func TestMain(m *testing.M) { enginetest.Main(m) }

func TestEachClaimIsTested(t *testing.T) {
	const right, wrong = "int twice(int n) { return 2 * n; }", "int twice(int n) { return n * n; }"
	e, library := enginetest.New(t, "c")
	enginetest.Write(t, library, map[string]string{
		"problems/twice/problem.yaml": `title: Twice
signature: {function: twice, params: [{name: n, type: int, range: 1..9}], returns: int}
oracle_when: n <= 2
solutions:
  flawed/wrong.c: {verdict: WA}
  flawed/right.c: {verdict: WA}
  flawed/other.c: {verdict: RE}
  flawed/gone.c: {verdict: WA}
`,
		"cases/twice/all.yaml":               "[{input: 2, output: 4}, {input: 3, output: 6}]",
		"problems/twice/reference/right.c":   right,
		"problems/twice/reference/wrong.c":   wrong,
		"problems/twice/oracle/small.c":      wrong, // and so right on the one case that it can afford
		"problems/twice/flawed/wrong.c":      wrong,
		"problems/twice/flawed/right.c":      right,
		"problems/twice/flawed/other.c":      wrong,
		"problems/twice/flawed/undeclared.c": wrong,
	})
	report, err := verify.Problem(t.Context(), e, enginetest.Load(t, library, "twice"), verify.Options{NoStarters: true}, nil)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, c := range report.Checks {
		got[c.Kind+" "+path.Base(c.Subject)] = strings.TrimSpace(fmt.Sprint(c.Status, " ", c.Detail))
	}
	if diff := cmp.Diff(map[string]string{
		"cases 2 cases":       "passed",
		"reference right.c":   "passed",
		"reference wrong.c":   "failed got WA, not AC",
		"oracle small.c":      "passed",
		"flawed wrong.c":      "passed",
		"flawed right.c":      "failed got AC, not WA",
		"flawed other.c":      "failed got WA, not RE",
		"flawed undeclared.c": "failed declare its verdict under solutions: in problem.yaml",
		"flawed gone.c":       "failed problem.yaml names it, but there is no such solution",
	}, got); diff != "" {
		t.Error(diff)
	}
}

func TestStoredInputsAreCheckedToo(t *testing.T) {
	for want, cases := range map[string]string{
		"breaks the constraint": "- {input_file: big.in, output: 1}",
		"no longer makes":       "- {generate: {with: worst, size: 3, seed: 1, digest: 00000000000000000000000000000000}, output: 1}",
	} {
		files := map[string]string{
			"problems/one/problem.yaml": "{title: One, signature: {function: f, params: [{name: n, type: int, range: 1..9}], returns: int}}",
			"cases/one/all.yaml":        cases,
		}
		if strings.Contains(cases, "big.in") {
			files["cases/one/big.in"] = "10\n"
		}
		e, library := enginetest.New(t, "c")
		enginetest.Write(t, library, files)
		report, err := verify.Problem(t.Context(), e, enginetest.Load(t, library, "one"), verify.Options{NoStarters: true}, nil)
		if err != nil {
			t.Fatal(err)
		}
		if c := report.Checks[0]; c.Status != verify.Failed || !strings.Contains(c.Detail, want) || report.Judged() {
			t.Errorf("want %q, and nothing judged: %+v", want, report)
		}
	}
}

func TestStartersAreProvedOnceForEachType(t *testing.T) {
	files, slugs := map[string]string{}, []string{"narrow", "wide", "again", "text"}
	for i, p := range []struct{ params, returns, input, output string }{
		{"{name: n, type: int}", "int", "{n: 1}", "5"},
		{"{name: n, type: int}, {name: b, type: bool}", "int", "{n: 1, b: true}", "5"},
		{"{name: b, type: bool}", "int", "{b: true}", "5"},
		{"{name: n, type: int}", "string", "{n: 1}", "five"},
	} {
		files["problems/"+slugs[i]+"/problem.yaml"] = fmt.Sprintf("{title: T, signature: {function: f, params: [%s], returns: %s}}", p.params, p.returns)
		files["cases/"+slugs[i]+"/all.yaml"] = fmt.Sprintf("- {input: %s, output: %s}", p.input, p.output)
	}
	// With C's tools alone the test is quick, and the other languages show as skipped.
	tools := t.TempDir()
	for _, dir := range slices.Backward(filepath.SplitList(os.Getenv("PATH"))) {
		for _, tool := range []string{"gcc", "cc", "clang"} {
			if _, err := os.Stat(filepath.Join(dir, tool)); err == nil {
				_ = os.Symlink(filepath.Join(dir, tool), filepath.Join(tools, tool)) // any one of them will do
			}
		}
	}
	t.Setenv("PATH", tools)
	e, library := enginetest.New(t, "c")
	enginetest.Write(t, library, files)
	var problems []*problem.Problem
	for _, slug := range slugs {
		problems = append(problems, enginetest.Load(t, library, slug))
	}
	reports, err := verify.Starters(t.Context(), e, problems, nil)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string][]string{}
	for _, r := range reports {
		for _, c := range r.Checks {
			got[c.Subject] = append(got[c.Subject], r.Problem+" "+string(c.Status))
		}
	}
	for subject, want := range map[string][]string{"starter.c": {"wide passed", "text passed"}, "starter.rs": {"wide skipped", "text skipped"}} {
		if diff := cmp.Diff(want, got[subject]); diff != "" {
			t.Errorf("%s: %s", subject, diff)
		}
	}
}

func TestProvingNoStarterIsNoSuccess(t *testing.T) {
	e, library := enginetest.New(t, "c")
	enginetest.Write(t, library, map[string]string{"problems/plain/problem.yaml": "title: Plain", "cases/plain/all.yaml": "- {input: 1, output: 1}"})
	if reports, err := verify.Starters(t.Context(), e, []*problem.Problem{enginetest.Load(t, library, "plain")}, nil); err == nil {
		t.Errorf("got %v", reports)
	}
}
