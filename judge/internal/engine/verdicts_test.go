package engine_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/engine/enginetest"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// acting gives a problem whose cases are named for the verdict that each asks an actor for.
func acting(limit time.Duration, acts ...string) *problem.Problem {
	p := &problem.Problem{Slug: "act", Manifest: problem.Manifest{FixedLimits: true, TimeLimit: problem.Duration(limit), MemoryLimit: 128 << 20, OutputLimit: 1 << 20}}
	for _, act := range acts {
		c := &casefile.Case{Name: act, Input: casefile.Data{Text: act + "\n"}, Output: casefile.Data{Text: "AC\n"}}
		if act == "JE" {
			c.Output = casefile.Data{Path: "no such file"}
		}
		p.Cases = append(p.Cases, c)
	}
	return p
}

func actor(t *testing.T, extension string) engine.Job {
	t.Helper()
	path := filepath.Join("testdata", "actor", "actor"+extension)
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return engine.Job{Solution: problem.Solution{Path: path, Role: problem.Candidate, Source: source}}
}

func judged(t *testing.T, e *engine.Engine, job engine.Job) *engine.Result {
	t.Helper()
	result, err := e.Judge(t.Context(), job, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestEachVerdictInEachLanguage(t *testing.T) {
	for language, extension := range map[string]string{"c": ".c", "cpp": ".cpp", "go": ".go", "python": ".py", "java": ".java", "javascript": ".js", "rust": ".rs"} {
		t.Run(language, func(t *testing.T) {
			e, _ := enginetest.New(t, language)
			job := actor(t, extension)
			job.KeepGoing = true
			for limit, acts := range map[time.Duration][]string{20 * time.Second: {"AC", "WA", "RE", "MLE", "OLE", "JE"}, 200 * time.Millisecond: {"TLE"}} {
				job.Problem = acting(limit, acts...)
				result := judged(t, e, job)
				if len(result.Cases) != len(acts) {
					t.Fatalf("%s: %s", result.Verdict, result.Message)
				}
				for _, c := range result.Cases {
					if c.Verdict.String() != c.Name {
						t.Errorf("got %s for %s: %+v", c.Verdict, c.Name, c.Failure)
					}
				}
			}
			job.Solution.Source = append(job.Solution.Source, "\n)(\n"...)
			if result := judged(t, e, job); result.Verdict != verdict.CE {
				t.Errorf("got %s for CE: %s", result.Verdict, result.Message)
			}
		})
	}
}

func TestTheFirstFailureInCaseOrderCounts(t *testing.T) {
	e, _ := enginetest.New(t, "c")
	job := actor(t, ".c")
	job.Problem = acting(200*time.Millisecond, "AC", "TLE", "WA", "RE")
	for _, e.Jobs = range []int{1, 4} {
		if r := judged(t, e, job); r.Verdict != verdict.TLE || r.Passed != 1 || len(r.Cases) != 2 || r.Total != 4 {
			t.Errorf("with %d jobs: %+v", e.Jobs, r)
		}
	}
}
