package warm

import (
	"context"
	goruntime "runtime"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"chalkboard/judge/internal/run/sandbox"
)

func TestAWarmPassIsAColdPass(t *testing.T) {
	inputs := []string{"1\n2\n", "2\n3"}
	for _, l := range testLanguages.All() {
		id := l.ID
		if !l.Has("warm/warm.yaml") {
			continue
		}
		programs, err := txtar.ParseFile("../../languages/" + id + "/testdata/warm.txtar")
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range programs.Files {
			t.Run(id+"/"+file.Name, func(t *testing.T) {
				t.Parallel()
				p := build(t, id, string(file.Data))
				pool := patientPool(t, p)
				for _, input := range inputs {
					got, ok := pool.Run(t.Context(), input)
					if !ok && goruntime.GOOS == "darwin" && (id == "ruby" || strings.Contains(string(file.Data), "Thread")) {
						continue // with no figure for memory there, it passes warm only if it is quick
					} else if ok != strings.HasPrefix(file.Name, "warm/") {
						t.Fatalf("on %q it ran warm: %v, with %q", input, ok, got.Stdout)
					} else if !ok {
						continue
					}
					if want, clean := runCold(t, p, input); !clean || got.Stdout != want {
						t.Errorf("on %q: warm %q; cold %q, ending well: %v", input, got.Stdout, want, clean)
					}
				}
			})
		}
	}
}

// Each spins for as many milliseconds as it reads.
var spinners = map[string]string{
	"python":     "import time\nend = time.time() + int(input()) / 1000\nwhile time.time() < end: pass",
	"javascript": `const end = Date.now() + +require("fs").readFileSync(0, "utf8"); while (Date.now() < end);`,
	"java": `class Main { public static void main(String[] a) {
		long end = System.currentTimeMillis() + new java.util.Scanner(System.in).nextInt(); while (System.currentTimeMillis() < end); } }`,
}

func TestASlowCaseIsSentColdAndTheNextRunsWarm(t *testing.T) {
	for id, source := range spinners {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			p := build(t, id, source)
			pool := patientPool(t, p)
			pool.deadline = 200 * time.Millisecond
			if _, ok := pool.Run(t.Context(), "60000"); ok {
				t.Error("a case ran past the deadline")
			}
			pool.deadline = 20 * time.Second
			if _, ok := pool.Run(t.Context(), "0"); !ok {
				t.Error("a quick case was sent cold")
			}
			ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
			defer cancel()
			if _, ok := pool.Run(ctx, "3000"); ok {
				t.Error("a cancelled case passed")
			}

			strict := patientPool(t, p)
			strict.budget = time.Millisecond
			if _, ok := strict.Run(t.Context(), "400"); ok {
				t.Error("a case ran past its budget")
			}
		})
	}
}

func TestAPoolGivesUpOnAProgramThatKeepsMissing(t *testing.T) {
	pool := patientPool(t, build(t, "python", "exit(int(input()))"))
	pool.credit = startingCredit
	if _, ok := pool.Run(t.Context(), "0"); !ok {
		t.Fatal("a clean run was sent cold")
	}
	for range startingCredit {
		pool.Run(t.Context(), "1")
	}
	if _, ok := pool.Run(t.Context(), "0"); ok {
		t.Error("the pool is still running")
	}
}

func TestTightLimitsAndLargeInputsRunCold(t *testing.T) {
	p := build(t, "python", "pass")
	for _, limits := range []sandbox.Limits{{CPU: 20 * time.Millisecond, Memory: sandbox.GiB}, {CPU: time.Minute, Memory: 16 * sandbox.MiB}} {
		if New(testBox, testBuilder, p, limits) != nil {
			t.Errorf("there is a pool for %+v", limits)
		}
	}
	pool := patientPool(t, p)
	for size, want := range map[int]bool{0: true, MaxInput: true, MaxInput + 1: false} {
		if _, ok := pool.Run(t.Context(), strings.Repeat("x", size)); ok != want {
			t.Errorf("%d bytes ran warm: %v", size, ok)
		}
	}
}
