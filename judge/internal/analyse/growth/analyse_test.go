package growth

import (
	"slices"
	"testing"

	"chalkboard/judge/internal/spec/curve"
)

func TestAClockCannotLowerTheCount(t *testing.T) {
	for _, c := range []struct{ counted, timed, want curve.Answer }{
		{curve.Named(curve.Linear), curve.Named(curve.Quadratic), curve.Named(curve.Quadratic)},
		{curve.Named(curve.Linearithmic), curve.Named(curve.Linear, curve.Linearithmic), curve.Named(curve.Linearithmic)},
		{curve.Named(curve.Quadratic), curve.Named(curve.Linear), curve.Answer{}},
		{curve.Named(curve.Linear), curve.Answer{Why: "noise"}, curve.Answer{}},
	} {
		if got := reconcile(c.counted, c.timed); !slices.Equal(got.Classes, c.want.Classes) || len(got.Classes) == 0 && got.Why == "" {
			t.Errorf("%v and %v gave %v", c.counted, c.timed, got)
		}
	}
}
