package yamlfile_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/yamlfile"
)

// literal reads the value of the last key of a text.
func literal(text string) (string, error) {
	file, err := yamlfile.Parse("f.yaml", []byte(text))
	if err != nil {
		return "", err
	}
	pairs := file.Documents[0].Content
	return file.Literal(pairs[len(pairs)-1])
}

func wantFault(t *testing.T, text string, err error, want string) {
	t.Helper()
	if !fault.IsInput(err) || !strings.Contains(err.Error()+"; "+fault.HintOf(err), want) {
		t.Errorf("%q: got %v, want a fault with %q", text, err, want)
	}
}

func TestTextIsReadAsTypedHoweverItIsSaved(t *testing.T) {
	for text, want := range map[string]string{
		"k: 007\n":                    "007",
		"k: no\n":                     "no",
		"k: 1.50\n":                   "1.50",
		"k: 3 # odd\n":                "3",
		"k: \"\"\n":                   "",
		"k: |\n  #.#\n  1 #2\n":       "#.#\n1 #2\n",
		"é: ü\nk: [1,  \"]\", [2]]\n": `[1,  "]", [2]]`,
		"k: [1,\n  2]\n":              "[1,\n  2]",
		"a: &x 5\nk: *x\n":            "5",
	} {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, saved := range []string{text, "\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), wide} {
			if got, err := literal(saved); got != want || err != nil {
				t.Errorf("%q: got %q, %v; want %q", saved, got, err, want)
			}
		}
	}
}

func TestWhatYAMLWouldLoseIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"k: 1 #2":          "2: YAML drops the text from #",
		"k: #..#":          "2: the value is missing: YAML drops",
		"k:":               "2: the value is missing",
		"k: !x y":          "2: YAML drops a first word",
		"k: &a b":          "2: YAML drops a first word",
		"k: 1\n  2":        "2: YAML folds",
		"k: >\n  1\n  2":   "2: YAML folds",
		"k:\n  - 1":        "3: YAML reads this as a list",
		"k: *.*":           "not valid YAML",
		"k: *star":         "2: *star is read as an alias",
		"first: 2":         `2: repeated key "first": it is already on line 1`,
		"k:\n\t- 1":        "3: a tab",
		"```\nk: 1":        "2: a Markdown fence",
		"k:\u00a01\nj: 2":  "2: a non-breaking space",
		"k: a\x1bb":        "2: a control character",
		"k: &loop [*loop]": "2: the alias *loop expands without end",
	} {
		_, err := literal("first: 1\n" + text + "\n")
		wantFault(t, text, err, want)
	}
}

func TestAliasesCannotBlowUp(t *testing.T) {
	text := "a0: &a0 [x, x]\n"
	for i := 1; i < 40; i++ {
		text += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
	}
	_, err := yamlfile.Parse("f.yaml", []byte(text))
	wantFault(t, "40 doublings", err, "past 64 MiB")
}

func TestEveryDocumentIsKept(t *testing.T) {
	file, err := yamlfile.Parse("f.yaml", []byte("a: 1\n---\n# nothing\n---\nb: 2\n"))
	if err != nil || len(file.Documents) != 2 || file.Documents[1].Line != 5 {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestDecodeBlamesTheKey(t *testing.T) {
	type row struct {
		Count int `yaml:"count"`
	}
	type table struct {
		Title string         `yaml:"title"`
		Rows  []row          `yaml:"rows"`
		Named map[string]row `yaml:"named"`
		When  *time.Time     `yaml:"when"`
	}
	decode := func(text string) (into table, err error) {
		file, err := yamlfile.Parse("f.yaml", []byte(text))
		if err == nil {
			err = file.Decode(file.Documents[0], &into)
		}
		return into, err
	}
	got, err := decode("title: 007\nrows: [{count: 2}]\nnamed: {a: {count: 3}}\nwhen:\n")
	if diff := cmp.Diff(table{"007", []row{{2}}, map[string]row{"a": {3}}, nil}, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
	for text, want := range map[string]string{
		"titel: x":                `f.yaml:1: unknown key "titel"; did you mean "title"`,
		"rows:\n- cuont: 1":       `f.yaml:2: unknown key "cuont"`,
		"named:\n  a: {count: x}": "f.yaml:2: count must be a number",
		"rows: 3":                 "f.yaml:1: rows must be a list",
		"title: [a]":              "f.yaml:1: title must be text",
		"when: [1]":               "f.yaml:1: when must be a single value",
		"title: x\nwhen: soon":    "f.yaml:2: when: ",
	} {
		_, err := decode(text)
		wantFault(t, text, err, want)
	}
}
