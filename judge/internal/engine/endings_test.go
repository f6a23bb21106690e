package engine_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/analyse/growth"
	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/engine/enginetest"
	"chalkboard/judge/internal/languages"
	"chalkboard/judge/internal/spec/problem"
)

// An ending is a function count(n), from a language's testdata/endings.yaml.
type ending struct {
	Reason string   // a pattern for why it fails; with none it must return n
	Grows  string   // if set, it is not judged but measured, and must be of this class
	Env    []string // added to the language's
	Source string
}

func TestEachLanguageRecursesDeeplyAndExplainsItsCrashes(t *testing.T) {
	registry, err := languages.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range registry.All() {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			var endings []ending
			if data, err := os.ReadFile("../languages/" + l.ID + "/testdata/endings.yaml"); err != nil || yaml.Unmarshal(data, &endings) != nil || len(endings) == 0 {
				t.Fatalf("no endings: %v", err)
			}
			e, library := enginetest.New(t, l.ID)
			e.Builder.KeepLoaded()
			enginetest.Write(t, library, map[string]string{
				"problems/count/problem.yaml": "{title: Count, time_limit: 10s, signature: {function: count, params: [{name: n, type: int}], returns: int}}",
				"cases/count/one.yaml":        "[{input: 50000, output: 50000}]",
				"problems/grow/problem.yaml":  "{title: Grow, signature: {function: count, params: [{name: n, type: int, range: 1..256}], returns: int}}",
				"cases/grow/one.yaml":         "[{input: 1, output: 1}]",
			})
			own, _ := e.Languages.Named(l.ID)
			for _, want := range endings {
				own.Env = slices.Concat(l.Env, want.Env)
				job := engine.Job{Problem: enginetest.Load(t, library, "count"), Solution: problem.Solution{Path: "mine" + l.Extensions[0], Role: problem.Candidate, Source: []byte(want.Source)}}
				if want.Grows != "" { // here, as the compiler is loaded
					job.Problem = enginetest.Load(t, library, "grow")
					if r, err := growth.Measure(t.Context(), e, job, nil); err != nil || r.Time.Unit != growth.Steps || fmt.Sprint(r.Time.Classes) != "["+want.Grows+"]" {
						t.Errorf("%s\nwant %s steps, got %+v, %v", want.Source, want.Grows, r, err)
					}
					continue
				}
				result, err := e.Judge(t.Context(), job, nil)
				if err != nil {
					t.Fatal(err)
				}
				got := &engine.Failure{}
				if failed := result.FirstFailure(); failed != nil {
					got = failed.Failure
				}
				if (result.Verdict == verdict.AC) != (want.Reason == "") || !regexp.MustCompile(want.Reason).MatchString(got.Reason) {
					t.Errorf("%s\nwant %q, got %s %q %s\n%.1500s", want.Source, want.Reason, result.Verdict, got.Reason, result.Message, got.Stderr)
				}
			}
		})
	}
}
