package value_test

import (
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/spec/value"
)

func TestEveryShapeSurvivesAHeapAndShrinksToItsKind(t *testing.T) {
	for _, typ := range value.Shapes() {
		shape := typ.Shape()
		for seed := range uint64(60) {
			source := value.NewSource(seed)
			v := shape.Generate(source, source.Distinct(int(seed%12), -20, 20))
			candidates := [][]any{v}
			for simpler := range shape.Simpler(v) {
				if candidates = append(candidates, simpler); value.Format(simpler) == value.Format(v) {
					t.Fatalf("%s %s shrinks to itself", typ, value.Format(v))
				}
			}
			if len(v) > 0 && len(candidates) == 1 || len(shape.Values(v)) != int(seed%12) {
				t.Fatalf("%s %s: %d nodes wanted, and something simpler", typ, value.Format(v), seed%12)
			}
			for _, v := range candidates {
				if typed, err := typ.Conform(v); err != nil || value.Format(typed) != value.Format(v) {
					t.Fatalf("%s %s conforms to %s, %v", typ, value.Format(v), value.Format(typed), err)
				}
				h := &value.Heap{}
				shape.Build(v, h) // so that the one that is read starts anywhere
				if back, err := shape.Read(h, shape.Build(v, h)); typ.Kind != value.NextNode && (err != nil || value.Format(back) != value.Format(v)) {
					t.Fatalf("%s %s came back as %s, %v", typ, value.Format(v), value.Format(back), err)
				}
			}
		}
	}
}

func TestTextThatIsNoSuchStructure(t *testing.T) {
	for _, c := range [][3]string{
		{"GraphNode", "[[2],[]]", "not the other way round"},
		{"GraphNode", "[[],[]]", "not connected"},
		{"GraphNode", "[[3],[1]]", "cannot have the neighbour 3"},
		{"RandomNode", "[[1,1]]", "no index 1"},
		{"RandomNode", "[1]", "not a value with an index"},
		{"NaryNode", "[1,2]", "no parent"},
		{"NaryNode", "[1,null,null,2]", "no parent"},
		{"uint32", "-1", "unsigned"},
	} {
		typ, _ := value.ParseType(c[0])
		if _, err := typ.Conform(value.Word(c[1])); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}

func declared(t *testing.T, text string) *value.Signature {
	t.Helper()
	sig := &value.Signature{}
	if err := yaml.Unmarshal([]byte(text), sig); err != nil {
		t.Fatal(err)
	}
	if err := sig.Validate(); err != nil {
		t.Fatal(err)
	}
	return sig
}

func TestTiedArgumentsAreDrawnInAgreement(t *testing.T) {
	for _, params := range []string{
		`{name: root, type: TreeNode, distinct: true}, {name: p, type: int, node_of: root}, {name: n, type: uint32}`,
		`{name: v, type: int, joined_value: true}, {name: a, type: ListNode}, {name: b, type: ListNode},
		 {name: i, type: int, joins: a}, {name: j, type: int, joins: b}`,
	} {
		sig := declared(t, "{function: f, returns: int, params: ["+strings.ReplaceAll(params, "\t", " ")+"]}")
		for seed := range uint64(200) {
			if args := sig.Generate(value.NewSource(seed), value.Aim{Size: 6}); sig.Check(args) != nil {
				t.Fatalf("%s: %v", value.Format(args), sig.Check(args))
			}
		}
	}
}

func TestACountMayComeWithItsPrefix(t *testing.T) {
	sig := declared(t, `{function: f, params: [{name: nums, type: "int[]"}], returns: int, prefix_of: nums}`)
	for text, want := range map[string]string{"2, nums = [1,2,_]": "[1,2]", "[1,2]": "[1,2]", "0, nums = [_,_]": "[]", "3, nums = [1,2,_]": "null"} {
		if got, _ := sig.ParseResult("", text); value.Format(got) != want {
			t.Errorf("%s: got %s", text, value.Format(got))
		}
	}
}
