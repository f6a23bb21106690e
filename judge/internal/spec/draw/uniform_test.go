package draw

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/spec/rule"
	"chalkboard/judge/internal/spec/value"
)

func compiled(t *testing.T, text string) *rule.Set {
	t.Helper()
	var s value.Signature
	if err := yaml.Unmarshal([]byte(text), &s); err != nil {
		t.Fatal(err)
	}
	rules, err := rule.Compile(&s)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

const everything = `
function: f
returns: int
params:
  - {name: a, type: "long[]", len: 2..50, range: -9223372036854775808..9223372036854775807, distinct: true, sorted: true}
  - {name: b, type: "char[][]", len: 1..9, inner_len: 2..9, chars: "01", rectangular: true}
  - {name: c, type: "List<string>", len: 0..9, inner_len: 0..5, chars: "a-cé-"}
  - {name: d, type: TreeNode, len: 0..30, range: 5..40, distinct: true}
  - {name: e, type: ListNode, len: 0..9}
  - {name: g, type: int, cycle_of: e}
  - {name: h, type: double, range: -1..1}
`

func TestGeneratedInputsObeyConstraintsAndSurviveText(t *testing.T) {
	for _, s := range []*rule.Set{
		compiled(t, everything),
		compiled(t, `{class: C, calls: 1..20, params: [{name: n, type: int, range: 1..3}], methods: [{name: m, params: [{name: b, type: bool}]}]}`),
	} {
		for seed := range uint64(400) {
			source, aim := NewSource(seed), Aim{Size: int64(seed % 60), Worst: seed%3 == 0}
			args := Generate(s, source, aim)
			read, err := s.Signature.ParseArgs(value.FormatLines(args...))
			if err == nil {
				err = s.CheckDeclared(read)
			}
			if diff := cmp.Diff(args, read); err != nil || diff != "" {
				t.Fatalf("seed %d: %v\n%s", seed, err, diff)
			}
			if diff := cmp.Diff(args, Generate(s, Replay(source.Choices), aim)); diff != "" {
				t.Fatalf("seed %d replays differently:\n%s", seed, diff)
			}
		}
	}
}

func TestEachConstraintCanFail(t *testing.T) {
	s := compiled(t, everything)
	for want, change := range map[string]struct {
		at   int
		text string
	}{
		"a = [1] breaks the constraint 2 <= len(a) <= 50":                                   {0, `[1]`},
		"a = [1,1] breaks the constraint the values of a are distinct":                      {0, `[1,1]`},
		"a = [2,1] breaks the constraint a is sorted, smallest first":                       {0, `[2,1]`},
		`b = [["0"]] breaks the constraint 2 <= len(b[i]) <= 9`:                             {1, `[["0"]]`},
		`c = ["d"] breaks the constraint c has only the characters "a-cé-"`:                 {2, `["d"]`},
		"d = [5,null,4] breaks the constraint 5 <= each value in d <= 40":                   {3, `[5,null,4]`},
		"g = 1 breaks the constraint -1 <= g < nodes in e":                                  {5, `1`},
		"h = 1.5 breaks the constraint -1 <= h <= 1":                                        {6, `1.5`},
		`b = [["0","0"],["0","0","0"]] breaks the constraint the rows of b have one length`: {1, `[["0","0"],["0","0","0"]]`},
	} {
		words := []any{value.Word("[1,2]"), value.Word(`[["0","1"]]`), value.Word(`["é-"]`), value.Word("[]"), value.Word("[1]"), value.Word("0"), value.Word("0")}
		words[change.at] = value.Word(change.text)
		args, err := s.Signature.ConformArgs(words)
		if err == nil {
			err = s.CheckDeclared(args)
		}
		if err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTreeKeepsItsValuesInOrder(t *testing.T) {
	values := []any{int64(1), int64(2), int64(3), int64(4)}
	for shape, want := range map[string]string{"left": "[4,3,null,2,null,1]", "right": "[1,null,2,null,3,null,4]", "balanced": "[3,2,4,1]", "zigzag": "[4,1,null,null,3,2]"} {
		tree, _ := NewSource(1).Tree(values, shape)
		if walk, _ := value.InOrder(tree); value.Format(tree) != want || !cmp.Equal(walk, values) {
			t.Errorf("%s: got %s, walked as %v", shape, value.Format(tree), walk)
		}
	}
}

func TestChoiceZeroIsTheSimplest(t *testing.T) {
	s := Replay(nil)
	if got := []int64{s.Int(-5, 5), s.Int(3, 9), s.Int(-9, -3), s.Int(math.MinInt64, math.MaxInt64)}; !cmp.Equal(got, []int64{0, 3, -3, 0}) || s.Chance(0.9) {
		t.Errorf("got %v", got)
	}
}
