// Package fsrs schedules reviews with the formulas and default parameters of
// FSRS-5, the Free Spaced Repetition Scheduler, at a retention of 90%. It
// knows nothing of what is being remembered. Its days are calendar days, in the
// zone of the times that it is given.
package fsrs

import (
	"math"
	"time"
)

// Grade says how well something was recalled.
type Grade int

// The grades.
const (
	Again Grade = iota + 1
	Hard
	Good
	Easy
)

func (g Grade) String() string { return [...]string{"", "again", "hard", "good", "easy"}[g] }

// w holds the default parameters, under the numbers that the formulas use.
var w = [...]float64{
	0.40255, 1.18385, 3.173, 15.69105, 7.1949, 0.5345, 1.4604, 0.0046, 1.54575, 0.1192,
	1.01925, 1.9395, 0.11, 0.29605, 2.2698, 0.2315, 2.9898, 0.51655, 0.6621,
}

const day = 24 * time.Hour

// Memory is the state of one thing learnt. The zero value was never seen.
type Memory struct {
	Stability  float64 // the days until recall falls to 90%
	Difficulty float64 // from 1 to 10
	Seen       time.Time
}

// After returns the memory that a review leaves.
func (m Memory) After(g Grade, at time.Time) Memory {
	if m.Seen.IsZero() {
		return Memory{w[g-1], firstDifficulty(g), at}
	}
	moved := m.Difficulty - w[6]*float64(g-Good)*(10-m.Difficulty)/9
	difficulty := w[7]*firstDifficulty(Easy) + (1-w[7])*moved
	return Memory{min(max(m.stabilityAfter(g, at), 0.01), 36500), min(max(difficulty, 1), 10), at}
}

func firstDifficulty(g Grade) float64 { return w[4] - math.Exp(w[5]*float64(g-1)) + 1 }

func (m Memory) stabilityAfter(g Grade, at time.Time) float64 {
	s, d, forgotten := m.Stability, m.Difficulty, 1-m.Recall(at)
	if m.daysUntil(at) == 0 {
		return s * math.Exp(w[17]*(float64(g-Good)+w[18]))
	}
	gain := math.Exp(w[8]) * (11 - d) * math.Pow(s, -w[9]) * math.Expm1(w[10]*forgotten)
	switch g {
	case Again:
		relearnt := w[11] * math.Pow(d, -w[12]) * (math.Pow(s+1, w[13]) - 1) * math.Exp(w[14]*forgotten)
		return min(relearnt, s/math.Exp(w[17]*w[18]))
	case Hard:
		gain *= w[15]
	case Easy:
		gain *= w[16]
	}
	return s * (1 + gain)
}

// Recall returns the chance of recalling it at a time.
func (m Memory) Recall(at time.Time) float64 {
	return 1 / math.Sqrt(1+19.0/81*float64(m.daysUntil(at))/m.Stability)
}

// daysUntil counts the midnights since it was last seen.
func (m Memory) daysUntil(at time.Time) int {
	date := func(t time.Time) time.Time { return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC) }
	return max(int(date(at).Sub(date(m.Seen))/day), 0)
}

// Due returns when to review it: in whole days, from one to a year.
func (m Memory) Due() time.Time {
	return m.Seen.AddDate(0, 0, int(min(max(math.Round(m.Stability), 1), 365)))
}
