package batch

import (
	"cmp"

	"chalkboard/judge/internal/base/verdict"
	"chalkboard/judge/internal/engine"
)

// Merit is what a result is ranked by, among those of its problem.
type Merit struct {
	Verdict verdict.Verdict
	Points  float64 // 0 where the problem has no groups
	Passed  int
}

// MeritOf reads a result.
func MeritOf(r *engine.Result) Merit {
	m := Merit{Verdict: r.Verdict, Passed: r.Passed}
	if r.Score != nil && m.Ranked() {
		m.Points = r.Score.Points
	}
	return m
}

// Ranked is false where the judge failed or could not decide, since the counts then mean nothing.
func (m Merit) Ranked() bool { return m.Verdict == verdict.AC || m.Verdict.Rejected() }

// Compare orders one person's answers, the worst first. An undecided one may be
// right, so it beats one that is known to be wrong and earned nothing.
func (m Merit) Compare(other Merit) int {
	tiers := map[verdict.Verdict]int{verdict.JE: -2, verdict.CE: -1, verdict.UD: 1, verdict.AC: 2}
	return cmp.Or(cmp.Compare(m.Points, other.Points), cmp.Compare(tiers[m.Verdict], tiers[other.Verdict]), cmp.Compare(m.Passed, other.Passed))
}

// scoredProblems names those for which some result has a score.
func scoredProblems(results []*engine.Result) map[string]bool {
	scored := map[string]bool{}
	for _, r := range results {
		scored[r.Problem] = scored[r.Problem] || r.Score != nil
	}
	return scored
}

// count gives 1 for true, and 0 for false.
func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
