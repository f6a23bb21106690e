package contest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

// TimeLimit measures the limit of a problem that derives it from its own solutions.
func (k *contest) TimeLimit(ctx context.Context, watch kind.Stopwatch) (problem.TimeLimit, error) {
	stated, err := k.Kind.TimeLimit(ctx, watch)
	if p := k.Problem; err == nil && p.Timing != nil && p.TimeLimit == 0 {
		return p.MeasuredLimit(func() (problem.TimeLimit, error) { return derive(ctx, p, watch, stated) })
	}
	return stated, err
}

func derive(ctx context.Context, p *problem.Problem, watch kind.Stopwatch, usual problem.TimeLimit) (derived problem.TimeLimit, _ error) {
	var timed []problem.Solution
	var sources []string
	for _, s := range p.Solutions {
		if !slices.ContainsFunc(s.Claim.Expect, func(x problem.Expectation) bool { return x.Timed }) {
			continue
		}
		if toolchain := watch.Toolchain(ctx, s); toolchain != "" {
			claim, _ := json.Marshal(s.Claim) // plain data
			timed = append(timed, s)
			sources = append(sources, casefile.Digest(fmt.Sprintf("%s %s %s %s", toolchain, claim, s.Source, s.Files)))
		}
	}
	note := filepath.Join(watch.Notes, timingKey(p, sources))
	text, err := os.ReadFile(note)
	if err == nil && watch.Notes != "" && !watch.Afresh && json.Unmarshal(text, &derived) == nil && derived.Limit > 0 {
		return derived, nil
	}
	var slowest time.Duration
	var who string
	for _, s := range timed {
		cases := slices.DeleteFunc(slices.Clone(p.Cases), func(c *casefile.Case) bool {
			return !slices.ContainsFunc(s.Claim.Expect, func(x problem.Expectation) bool { return x.Timed && x.Covers(c.Name) })
		})
		took, works, err := watch.Slowest(ctx, s, cases)
		if err != nil {
			return problem.TimeLimit{}, err
		} else if works && took >= slowest { // a broken one says nothing of how long the work takes
			slowest, who = took, filepath.Base(s.Path)
		}
	}
	if who == "" {
		usual.From = "the default, as none of the problem's own solutions could be timed here"
		return usual, nil
	}
	step := cmp.Or(time.Duration(p.Timing.Resolution), time.Second)
	derived.Limit = step * time.Duration(max(1, math.Ceil(float64(slowest)*p.Timing.Multiplier/float64(step))))
	derived.From = fmt.Sprintf("%g times the %.0f ms of %s, rounded up", p.Timing.Multiplier, 1000*slowest.Seconds(), who)
	if text, err := json.Marshal(derived); err == nil && watch.Notes != "" {
		_ = workspace.WriteFile(note, text) // only saves time
	}
	return derived, nil
}

// timingKey holds no path, so a package, its zip and its import share one limit.
func timingKey(p *problem.Problem, sources []string) string {
	slices.Sort(sources)
	key := fmt.Append(nil, *p.Timing, sources)
	for _, c := range p.Cases {
		key = fmt.Append(key, c.Name, " ", c.Input.Size(), " ")
	}
	return casefile.Digest(string(key))
}
