package draw

import (
	"slices"
	"testing"

	"chalkboard/judge/internal/spec/value"
)

func TestSimplerKeepsTypesAndLeavesItsInputAlone(t *testing.T) {
	s := compiled(t, everything)
	for seed := range uint64(20) {
		args := Generate(s, NewSource(seed), Aim{Size: 4})
		before := value.FormatLines(args...)
		for simpler := range Simpler(s, args) {
			if _, err := s.Signature.ConformArgs(simpler); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
		if value.FormatLines(args...) != before {
			t.Fatalf("seed %d: the input changed", seed)
		}
	}
}

func TestSimplerOffersEachKindOfStep(t *testing.T) {
	for _, test := range []struct{ params, from, to string }{
		{`{name: a, type: string}`, `"[()]"`, `["[]"]`},
		{`{name: a, type: TreeNode}`, `[1,2,3,4]`, `[[1,4,3]]`},
		{`{name: a, type: "int[][]"}`, `[[1,2],[3,4]]`, `[[[4]]]`},
		{`{name: a, type: "int[]"}, {name: k, type: int}`, `[7,8,9] 3`, `[[7,8],2]`},
		{`{name: a, type: "int[]"}`, `[900,40,900]`, `[[1,0,1]]`},
	} {
		s := compiled(t, "{function: f, returns: int, params: ["+test.params+"]}")
		args, err := s.Signature.ParseTyped(test.from)
		if err != nil || !slices.ContainsFunc(slices.Collect(Simpler(s, args)), func(args []any) bool { return value.Format(args) == test.to }) {
			t.Errorf("%s does not lead to %s: %v", test.from, test.to, err)
		}
	}
}
