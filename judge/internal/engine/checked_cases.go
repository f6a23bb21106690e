package engine

import (
	"context"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"chalkboard/judge/internal/base/verdict"
)

const (
	// The checked build runs this many failed cases, this many of the smallest, and this many spread evenly.
	checkedEach = 16
	// Inputs up to this size count as small. One large input takes the checked build longer than many small ones.
	smallInput = 32 << 10
	// The checked build is up to a hundred times slower, so it would not finish a case that took longer.
	slowestChecked Millis = 50
)

// toInspect chooses the cases for the checked build. Those that always run go by
// their inputs, so that a verdict repeats: the ones asked for, a few failures, one
// at each bound, the smallest and an even spread. The other small cases are spare.
func (t *task) toInspect(ctx context.Context, results []CaseResult) (always, spare []int) {
	var bySize []int
	for i, c := range results {
		if i < len(t.job.Cases)+len(t.job.First) || c.Verdict != verdict.AC && len(always) < checkedEach {
			always = append(always, i)
		}
		if c.inputSize <= smallInput || c.CPU <= slowestChecked {
			bySize = append(bySize, i)
		}
	}
	slices.SortStableFunc(bySize, func(a, b int) int { return results[a].inputSize - results[b].inputSize })
	always = append(always, t.atBounds(ctx, bySize)...)
	small := slices.DeleteFunc(bySize, func(i int) bool { return results[i].inputSize > smallInput })
	for i, count := 0, min(checkedEach, len(small)); i < count; i++ {
		always = append(always, small[i], small[(i+1)*len(small)/count-1])
	}
	slices.Sort(always)
	always = slices.Compact(always)
	return always, slices.DeleteFunc(small, func(i int) bool { return slices.Contains(always, i) })
}

// atBounds returns, for each measure of an argument, the first of the given cases that takes it furthest.
func (t *task) atBounds(ctx context.Context, among []int) []int {
	type measure struct{ argument, figure int }
	furthest, holder := map[measure]int64{}, map[measure]int{}
	for _, i := range among {
		input, _ := t.runner.Problem.Input(ctx, t.cases[i]) // it has just been run
		text, _ := input.All()
		if t.runner.Problem.Signature == nil {
			text = strings.Join(strings.Fields(text), ",") // without a signature, a line is not an argument
		}
		for argument, line := range strings.Split(text, "\n") {
			for figure, n := range extremes(line) {
				if m := (measure{argument, figure}); n != math.MinInt64 {
					if best, seen := furthest[m]; !seen || n > best {
						furthest[m], holder[m] = n, i
					}
				}
			}
		}
	}
	return slices.Collect(maps.Values(holder))
}

const deepest = 4 // lists below this depth are measured together

// extremes measures a JSON value without building it, which would take longer than
// its checked run. For each depth it gives the greatest number, the least negated, and
// the same for the lengths of lists and strings. An absent figure is math.MinInt64.
func extremes(text string) (figures [4 * deepest]int64) {
	for i := range figures {
		figures[i] = math.MinInt64
	}
	const number, length = 0, 2
	var open []int64 // the commas so far in each list that is open
	note := func(kind int, n int64) {
		at := 4*min(len(open), deepest-1) + kind
		figures[at], figures[at+1] = max(figures[at], n), max(figures[at+1], -max(n, -math.MaxInt64))
	}
	for i := 0; i < len(text); i++ {
		switch from, c := i, text[i]; {
		case c == '[':
			open = append(open, 0)
		case c == ',' && len(open) > 0:
			open[len(open)-1]++
		case c == ']' && len(open) > 0:
			items := open[len(open)-1]
			if open = open[:len(open)-1]; text[i-1] != '[' {
				items++
			}
			note(length, items)
		case c == '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
			note(length, int64(i-from-1))
		case c == '-' || '0' <= c && c <= '9':
			for i+1 < len(text) && strings.IndexByte(",] ", text[i+1]) < 0 {
				i++
			}
			if n, err := strconv.ParseInt(text[from:i+1], 10, 64); err == nil {
				note(number, n)
			}
		}
	}
	return figures
}
