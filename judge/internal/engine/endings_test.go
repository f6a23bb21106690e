package engine_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/engine/enginetest"
	"chalkboard/judge/internal/languages"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/verdict"
)

// An ending is a function count(n), from a language's testdata/endings.yaml.
type ending struct {
	Reason string   // a pattern for why it fails; with none it must return n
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
			})
			own, _ := e.Languages.Named(l.ID)
			for _, want := range endings {
				own.Env = slices.Concat(l.Env, want.Env)
				job := engine.Job{Problem: "count", Solution: problem.Solution{Path: "mine" + l.Extensions[0], Role: problem.Candidate, Source: []byte(want.Source)}}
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
