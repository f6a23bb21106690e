package fsrs

import (
	"math"
	"testing"
	"time"
)

var epoch = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

// ts-fsrs 4.7.1 reaches these figures after the same reviews.
func TestAgreesWithThePublishedFigures(t *testing.T) {
	m := Memory{}.After(Again, epoch)
	for _, days := range []time.Duration{0, 1, 3, 8, 21} {
		m = m.After(Good, m.Seen.Add(days*day))
	}
	if math.Abs(m.Stability-48.26549) > 1e-4 || math.Abs(m.Difficulty-7.10442) > 1e-4 {
		t.Errorf("got %+v", m)
	}
}

func TestABetterGradeWaitsLonger(t *testing.T) {
	for _, before := range []Memory{{}, {1, 9, epoch}, {30, 2, epoch}} {
		last := 0.0
		for g := Again; g <= Easy; g++ {
			m := before.After(g, epoch.Add(10*day))
			if m.Stability <= last || m.Due().Sub(m.Seen) < day || g == Again && before.Stability > 0 && m.Stability >= before.Stability {
				t.Errorf("%v turns %+v into %+v", g, before, m)
			}
			last = m.Stability
		}
	}
	if recall := (Memory{7, 5, epoch}).Recall(epoch.Add(7 * day)); math.Abs(recall-0.9) > 1e-9 {
		t.Errorf("recall when due is %v", recall)
	}
}
