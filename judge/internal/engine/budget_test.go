package engine

import (
	"slices"
	"strings"
	"testing"
	"time"

	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

const ms = time.Millisecond

func TestOnlySleepIsChargedAsSleep(t *testing.T) {
	for name, c := range map[string]struct {
		cost
		slowdown float64
		want     time.Duration
	}{
		"a sleeper":                       {cost{cpu: 20 * ms, wall: 8090 * ms}, 1, 8000 * ms},
		"a sleeper on a busy machine":     {cost{cpu: 20 * ms, wall: 8500 * ms, queued: 100 * ms}, 10, 8050 * ms},
		"work that waited for a core":     {cost{cpu: 300 * ms, wall: 9000 * ms, queued: 8500 * ms}, 1, 0},
		"the same, with no word of that":  {cost{cpu: 300 * ms, wall: 9000 * ms}, 20, 0},
		"work on several threads at once": {cost{cpu: 900 * ms, wall: 500 * ms}, 1, 0},
	} {
		if got := c.sleep(freeWall, c.slowdown); got != c.want {
			t.Errorf("%s is charged %v, want %v", name, got, c.want)
		}
	}
}

func TestTheCPUBudgetSparesHonestWork(t *testing.T) {
	each := func(n int, cpu time.Duration) []time.Duration { return slices.Repeat([]time.Duration{cpu}, n) }
	for name, c := range map[string]struct {
		cpu     []time.Duration
		startUp time.Duration
		contest bool
		want    string
	}{
		"spinning on every case":       {cpu: each(3, 8000*ms), want: "at least 8.0 s of CPU on every case"},
		"spinning on all but one":      {cpu: append(each(1, 20*ms), each(17, 8000*ms)...), want: "more than the 2m0s"},
		"slow on a dozen large inputs": {cpu: append(each(388, 20*ms), each(12, 9000*ms)...)},
		"a runtime that starts slowly": {cpu: each(400, 1500*ms), startUp: 900 * ms},
		"a contest's own limits":       {cpu: each(400, 8000*ms), contest: true},
	} {
		p := &problem.Problem{Manifest: problem.Manifest{FixedLimits: c.contest}}
		k, err := kindOf(kind.Subject{Problem: p, Language: &lang.Language{}})
		if err != nil {
			t.Fatal(err)
		}
		work := &task{runner: &Runner{Traits: k.Traits(), Limits: sandbox.Limits{CPU: 10 * time.Second}}, cases: slices.Repeat([]*casefile.Case{{Sample: true}}, 400)}
		b := &budget{cpu: c.cpu, startUp: &cost{cpu: c.startUp}}
		if got := b.overworks(work); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s gives %q, want %q", name, got, c.want)
		}
	}
}
