package value

import (
	"slices"
	"testing"
)

func TestSimplerKeepsTypesAndLeavesItsInputAlone(t *testing.T) {
	s := signature(t, everything)
	for seed := range uint64(20) {
		args := s.Generate(NewSource(seed), Aim{Size: 4})
		before := FormatLines(args...)
		for simpler := range s.Simpler(args) {
			if _, err := s.ConformArgs(simpler); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
		if FormatLines(args...) != before {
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
		s := signature(t, "{function: f, params: ["+test.params+"]}")
		args, err := s.ParseTyped(test.from)
		if err != nil || !slices.ContainsFunc(slices.Collect(s.Simpler(args)), func(args []any) bool { return Format(args) == test.to }) {
			t.Errorf("%s does not lead to %s: %v", test.from, test.to, err)
		}
	}
}

func TestArgumentsAsPeopleTypeThem(t *testing.T) {
	s := signature(t, `{function: f, params: [{name: s, type: string}, {name: k, type: int}]}`)
	for _, text := range []string{"\"a=b\"\n2\n", `"a=b" 2`, `"a=b"\n2`, `s = "a=b", k = 2`, `k=2, s="a=b"`} {
		if args, err := s.ParseTyped(text); err != nil || Format(args) != `["a=b",2]` {
			t.Errorf("%s: got %v, %v", text, args, err)
		}
	}
}
