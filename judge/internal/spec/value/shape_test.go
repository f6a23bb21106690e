package value_test

import (
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/spec/value"
)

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

func TestACountMayComeWithItsPrefix(t *testing.T) {
	sig := declared(t, `{function: f, params: [{name: nums, type: "int[]"}], returns: int, prefix_of: nums}`)
	for text, want := range map[string]string{"2, nums = [1,2,_]": "[1,2]", "[1,2]": "[1,2]", "0, nums = [_,_]": "[]", "3, nums = [1,2,_]": "null"} {
		if got, _ := sig.ParseResult("", text); value.Format(got) != want {
			t.Errorf("%s: got %s", text, value.Format(got))
		}
	}
}

func TestArgumentsAsPeopleTypeThem(t *testing.T) {
	s := declared(t, `{function: f, returns: int, params: [{name: s, type: string}, {name: k, type: int}]}`)
	for _, text := range []string{"\"a=b\"\n2\n", `"a=b" 2`, `"a=b"\n2`, `s = "a=b", k = 2`, `k=2, s="a=b"`} {
		if args, err := s.ParseTyped(text); err != nil || value.Format(args) != `["a=b",2]` {
			t.Errorf("%s: got %v, %v", text, args, err)
		}
	}
}
