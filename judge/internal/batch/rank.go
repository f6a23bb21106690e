package batch

import (
	"cmp"
	"slices"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/verdict"
)

// Place is a result and where it stands among those of its problem.
type Place struct {
	*engine.Result
	Rank int // shared by those that passed as many cases; 0 if the judge failed
	// Pace is the total time over that of the fastest accepted solution in the
	// same language, or 0 where there is none to compare with.
	Pace float64
}

// Rank orders results by cases passed. Time only orders the accepted solutions
// of one language, since across languages it would rank the runtimes.
func Rank(results []*engine.Result) []Place {
	type field struct {
		problem, language string
		start             engine.Start
	}
	accepted := map[field][]engine.Millis{}
	for _, r := range results {
		if key := (field{r.Problem, r.Language, r.Start}); r.Verdict == verdict.AC {
			accepted[key] = append(accepted[key], r.TotalCPU)
		}
	}
	places := make([]Place, len(results))
	for i, r := range results {
		places[i].Result = r
		if times := accepted[field{r.Problem, r.Language, r.Start}]; r.Verdict == verdict.AC && len(times) > 1 && slices.Min(times) > 0 {
			places[i].Pace = float64(r.TotalCPU / slices.Min(times))
		}
	}
	slices.SortStableFunc(places, func(a, b Place) int {
		return cmp.Or(cmp.Compare(a.Problem, b.Problem), cmp.Compare(b.score(), a.score()),
			cmp.Compare(a.Language, b.Language), cmp.Compare(a.Pace, b.Pace), cmp.Compare(a.Solution, b.Solution))
	})
	first := 0
	for i, p := range places {
		if p.Problem != places[first].Problem {
			first = i
		}
		if i > first && p.score() == places[i-1].score() {
			places[i].Rank = places[i-1].Rank
		} else if p.Verdict != verdict.JE {
			places[i].Rank = i - first + 1
		}
	}
	return places
}

// score puts last a solution that the judge failed on: its count means nothing.
func (p Place) score() int {
	if p.Verdict == verdict.JE {
		return -1
	}
	return p.Passed
}
