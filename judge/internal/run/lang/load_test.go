package lang_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/languages"
	. "chalkboard/judge/internal/run/lang"
)

func loadText(t *testing.T, text string) (*Registry, error) {
	t.Helper()
	root := t.TempDir()
	if err := errors.Join(os.Mkdir(root+"/.chalkboard", 0o755), os.WriteFile(filepath.Join(root, ".chalkboard/languages.yaml"), []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
	return languages.Load(workspace.Find(root, nil))
}

func override(t *testing.T, id, text string) *Language {
	t.Helper()
	r, err := loadText(t, text)
	if err != nil {
		t.Fatal(err)
	}
	l, err := r.Named(id)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestNames(t *testing.T) {
	for name, want := range map[string]string{"py": "python", "JS": "javascript", "c++": "cpp", "golang": "go", "C": "c"} {
		if l, err := testRegistry.Named(name); err != nil || l.ID != want {
			t.Errorf("%s: got %v, %v", name, l, err)
		}
	}
	if _, err := testRegistry.Named("pyhton"); !fault.IsInput(err) || !strings.Contains(fault.HintOf(err), `"python"`) {
		t.Errorf("got %v", err)
	}
	if l, ok := testRegistry.ForFile("notes.txt"); ok {
		t.Errorf("notes.txt is %s", l.ID)
	}
}

func TestAnOverrideChangesOnlyItsKeys(t *testing.T) {
	l := override(t, "cpp", "\ufeff# mine\r\nc++:\r\n  flags: -O1 '-DA=b c'\r\n---\r\ngo:\r\n")
	if !slices.Equal(l.Flags, Words{"-O1", "-DA=b c"}) || l.Name != "C++" || len(l.Prefer) == 0 {
		t.Errorf("got %+v", l)
	}
}

func TestAWorkspaceAddsALanguage(t *testing.T) {
	l := override(t, "shell", `shell: {extensions: sh, tools: sh, compile: "sh -n {main}", run: "{tool} {dir}/{main}", hello: echo hello}`)
	if err := testBuilder.Prove(t.Context(), l); err != nil || l.Extensions[0] != ".sh" {
		t.Error(err, l.Extensions)
	}
}

func TestBadOverrides(t *testing.T) {
	for text, want := range map[string]string{
		"c:\n  flgas: -O1":             `:2: unknown key "flgas"`,
		"c:\n  flags: a\n  flags: b":   `:3: repeated key "flags"`,
		"c: {}\nC: {}":                 ":2: c is listed twice",
		"c:\n\tflags: a":               ":2: a tab is used",
		"c:\n  time_factor: fast":      ":2: time_factor must be a number",
		"c:\n  time_factor: 0":         ":2: time_factor must be above 0",
		"c:\n  flags: \"'a\"":          ":2: flags must be",
		"c:\n  run: {tool}":            ":2: run must be",
		"c:\n  run: \"{dri}/program\"": ":2: unknown placeholder {dri}",
		"c:\n  extensions: ['*.c']":    `:2: "*.c" is not an extension`,
		"c:\n  run:":                   `:1: language "c" needs the key "run"`,
		"\nperl:\n  extensions: [.pl]": `:2: language "perl" needs the key "tools"`,
		"- c":                          ":1: expected a mapping",
		"c: -O3":                       ":1: expected the keys of c",
		strings.Repeat("#", 1<<20+1):   ": the file is larger",
	} {
		if _, err := loadText(t, text); !fault.IsInput(err) || !strings.Contains(err.Error(), "languages.yaml"+want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}
