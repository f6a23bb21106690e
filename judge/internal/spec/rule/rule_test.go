package rule

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"chalkboard/judge/internal/spec/value"
)

// The tests of package draw hold each kind of rule to inputs that obey it and break it.

func TestEverySpellingIsListedAndChecked(t *testing.T) {
	var sig value.Signature
	if err := yaml.Unmarshal([]byte(`
function: f
returns: int
params:
  - {name: k, type: int, range: 1..len(a)}
  - {name: a, type: "int[]", len: 1..3, sorted: true}
rules: ["a[0] == 0", "0 <= result <= 9"]
`), &sig); err != nil {
		t.Fatal(err)
	}
	declared, err := Compile(&sig)
	if err != nil {
		t.Fatal(err)
	}
	rules := declared.With("k is odd", func(_ context.Context, args ...any) (any, error) { return args[0].(int64)%2 == 1, nil })

	want := []string{"1 <= k <= len(a)", "1 <= len(a) <= 3", "a is sorted, smallest first", "a[0] == 0", "0 <= result <= 9", "k is odd"}
	if !slices.Equal(rules.Texts(), want) || !slices.Equal(declared.Texts(), want[:5]) || !slices.Equal(rules.ResultTexts(), want[4:5]) {
		t.Errorf("listed %q; before With, %q; of the answer, %q", rules.Texts(), declared.Texts(), rules.ResultTexts())
	}
	for input, want := range map[string]string{
		"1 [0,5]":     "<nil>",
		"1 [0,1,2,3]": "a = [0,1,2,3] breaks the constraint 1 <= len(a) <= 3",
		"3 [0,5]":     "k = 3, a = [0,5] breaks the constraint 1 <= k <= len(a)",
		"1 [1,5]":     "a = [1,5] breaks the constraint a[0] == 0",
		"2 [0,5]":     `it breaks the constraint "k is odd"`,
	} {
		args, err := sig.ParseArgs(input)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(rules.Check(t.Context(), args)); got != want {
			t.Errorf("%s: got %s, want %s", input, got, want)
		}
	}
	if rules.CheckResult("1 [0]", "9") != nil || rules.CheckResult("1 [0]", "10") == nil {
		t.Error("the rule on the answer must take 9 and refuse 10")
	}
}
