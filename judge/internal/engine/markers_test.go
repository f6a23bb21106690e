package engine_test

import (
	"testing"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/engine/enginetest"
	"chalkboard/judge/internal/spec/problem"
)

func TestAMarkerThatIsAValidValueIsFound(t *testing.T) {
	e, library := enginetest.New(t, "c")
	counting := func(condition string) []byte {
		return []byte("int f(int* a, int n, char* s) { int k = 0; for (int i = 0; i < n; i++) k += " + condition + "; return k; }")
	}
	enginetest.Write(t, library, map[string]string{
		"problems/count/problem.yaml": `{title: Count, signature: {function: f, returns: int, params: [
  {name: a, type: "int[]", len: 1..9, range: -1000000..1000000, sorted: true}, {name: s, type: string, len: 1..9, chars: "a-z,"}]}}`,
		"problems/count/reference/all.c": string(counting("1")),
		"cases/count/all.yaml":           "- {input: {a: [1, 2, 3], s: ab}, output: 3}\n- {input: {a: [5], s: c}, output: 1}\n",
	})
	for condition, want := range map[string]verdict.Verdict{
		"a[i] != -(1 << 19) + 3": verdict.WA,
		"s[0] != ','":            verdict.WA,
		"a[i] != 1000001":        verdict.AC,
		"s[0] != '#'":            verdict.AC,
		"a[i] == 77 ? 1 : 1":     verdict.AC,
	} {
		job := engine.Job{Problem: enginetest.Load(t, library, "count"), Solution: problem.Solution{Path: "mine.c", Role: problem.Candidate, Source: counting(condition)}}
		job.Checks = engine.ChecksOff
		result, err := e.Judge(t.Context(), job, nil)
		if err != nil || result.Verdict != want || result.Passed != 2 || (result.Total == 2) != (want == verdict.AC) {
			t.Fatalf("%s: got %+v, %v", condition, result, err)
		}
		if failed := result.FirstFailure(); failed != nil {
			job.Cases = []string{failed.Name}
			again, err := e.Judge(t.Context(), job, nil)
			if err != nil || again.Verdict != want || again.Cases[0].Input != failed.Input {
				t.Errorf("%s again: got %+v, %v", failed.Name, again, err)
			}
		}
	}
}
