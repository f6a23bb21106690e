package driver_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
)

// A form is one way that people write a solution, from its folder's testdata/forms.yaml.
type form struct {
	Name, Signature, Source string

	Program bool   // it is a whole program
	Missing string // part of the *MissingError
	Invalid string // part of the compiler's message
	Runs    []struct {
		In     string // with ";" between lines
		Out    string // the value, or "!" and part of the sentence
		Stderr string // part of it
		Fails  bool
	}
}

func TestForms(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *lang.Language) {
		for _, f := range readYAML[[]form](t, testdata(l, "forms")) {
			t.Run(f.Name, func(t *testing.T) { f.check(t, l) })
		}
	})
}

func (f form) check(t *testing.T, l *lang.Language) {
	sig := signature(t, f.Signature)
	// Windows line ends are the harder of the two.
	source := strings.ReplaceAll(f.Source, "\n", "\r\n")
	for _, text := range []string{f.Source, source} {
		if mode := driver.Detect(l, []byte(text), sig); (mode == driver.Program) != f.Program {
			t.Fatalf("taken for a %s", mode)
		}
	}
	if f.Program {
		return
	}
	program, err := build(t, l, source, sig)
	_, missing := errors.AsType[*driver.MissingError](err)
	_, invalid := errors.AsType[*lang.CompileError](err)
	if missing != (f.Missing != "") || invalid != (f.Invalid != "") || err != nil && !missing && !invalid ||
		err != nil && !strings.Contains(err.Error(), f.Missing+f.Invalid) {
		t.Fatalf("want the error %q, got %v", f.Missing+f.Invalid, err)
	}
	for _, want := range f.Runs {
		got := run(t, program, sig, strings.ReplaceAll(want.In, ";", "\n")+"\n")
		if !got.is(want.Out) || got.failed != want.Fails || !strings.Contains(got.stderr, want.Stderr) || strings.Contains(strings.ToLower(got.stderr), "chalkboard") {
			t.Errorf("want %+v\ngot %.300q, failed: %t\n%.2000s", want, got.stdout, got.failed, got.stderr)
		}
	}
}

// A file that is being typed may end anywhere, even inside a literal.
func TestAnyPrefixOfAFileKeepsItsLines(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *lang.Language) {
		for i, f := range readYAML[[]form](t, testdata(l, "forms")) {
			sig := signature(t, f.Signature)
			for end := i % 17; end < len(f.Source); end += 17 {
				source := f.Source[:end]
				driver.Detect(l, []byte(source), sig)
				wrapped, err := driver.Wrap(l, "mine", []byte(source), sig)
				if err != nil {
					continue
				}
				own := strings.TrimSuffix(string(wrapped.Files[0].Data), "\n}")
				if strings.Count(own, "\n") != strings.Count(strings.TrimSuffix(source, "\n}"), "\n") && !strings.HasSuffix(source, "\n}") {
					t.Fatalf("the lines of\n%s\nmoved in\n%s", source, own)
				}
			}
		}
	})
}

func TestAnOddSpaceIsNamedWhereItIsAnError(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *lang.Language) {
		source := "\"\u00a0\"\n" + starter(t, l, "count")
		if said := driver.OddSpace(l, "mine", []byte(source)); said != "" {
			t.Errorf("of a string it says %s", said)
		}
		want := map[bool]string{false: "mine:2: error: this line has a no-break space (U+00A0)"}[slices.Contains([]string{"javascript", "typescript", "csharp"}, l.ID)]
		if said := driver.OddSpace(l, "mine", []byte("x\n\u00a0"+source)); !strings.HasPrefix(said, want) || (said == "") != (want == "") {
			t.Errorf("got %q, want %q", said, want)
		}
	})
}
