package yamlfile

import (
	"strings"
	"testing"

	"chalkboard/judge/internal/base/fault"
)

func TestTooManyValuesAreRefusedButCommasInTextAreNot(t *testing.T) {
	list := "[" + strings.Repeat("1,", maxValues) + "1]"
	if _, err := Parse("a.yaml", []byte("# one\ninput: "+list)); err == nil || !strings.Contains(err.Error(), "a.yaml:2") || !strings.Contains(fault.HintOf(err), "input_file") {
		t.Errorf("got %v", err)
	}
	for _, head := range []string{"input: |\n  a\n\n  ", "input: it's ", "# ", `input: "`, "- '"} {
		if err := refuseLarge("a.yaml", head+list, maxValues); err != nil {
			t.Errorf("after %q: %v", head, err)
		}
	}
}

func TestALongListOfNumbersIsKeptAsText(t *testing.T) {
	list := "[" + strings.Repeat("[1,-2.5], ", 120_000) + "[]]"
	for text, want := range map[string]string{
		"input: " + list + "\n":            list,
		"{input: " + list + ", output: 1}": list,
		"input: |\n  input: " + list:       "input: " + list,
	} {
		f, err := ParseText("a.yaml", []byte(text), "input")
		if err != nil {
			t.Fatal(err)
		}
		node := f.Documents[0].Content[1]
		if got, err := f.Literal(node); err != nil || got != want || len(node.Content) > 0 {
			t.Errorf("%.20q gives %.20q and %d nodes, %v", text, got, len(node.Content), err)
		}
	}
}
