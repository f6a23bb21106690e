package stress_test

import (
	"testing"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/engine/enginetest"
)

func TestInputsNearAnExampleMeetAPromiseThatNoRuleKeeps(t *testing.T) {
	e, library := enginetest.New(t, "c")
	enginetest.Write(t, library, map[string]string{
		"problems/total/problem.yaml": `{title: Total, unread: [It starts with the key.],
signature: {function: total, params: [{name: a, type: "int[]", len: 1..9, range: 0..1000000}], returns: int}}`,
		"problems/total/reference/sum.c": string(summing("a[0] == 735211 ? a[i] : (abort(), 0)").Source),
		"cases/total/samples.yaml":       "- {input: [735211, 8, 9], output: 735228, sample: true}",
	})
	report := search(t, e, engine.Job{Problem: enginetest.Load(t, library, "total"), Solution: summing("n == 2 ? 0 : a[i]")}, nil)
	if report.Found || report.Doubt == nil || report.Doubt.Input != "[735211,0]\n" {
		t.Errorf("got %+v, with the doubt %+v", report, report.Doubt)
	}
}
