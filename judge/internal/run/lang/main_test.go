package lang_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"chalkboard/judge/internal/languages"
	. "chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/run/sandbox/sandboxtest"
)

var (
	testBox      *sandbox.Sandbox
	testBuilder  *Builder
	testRegistry *Registry

	loadedBuilder *Builder // keeps compilers loaded, and has a cache of its own
)

func TestMain(m *testing.M) {
	sandboxtest.Main(m, func(opened *sandbox.Sandbox, cache string) (err error) {
		testBox, testBuilder = opened, NewBuilder(opened, cache, nil)
		loadedBuilder = NewBuilder(opened, filepath.Join(cache, "loaded"), nil)
		loadedBuilder.KeepLoaded()
		testRegistry, err = languages.BuiltIn()
		return err
	})
}

// need returns a language whose toolchain is installed.
func need(t *testing.T, id string) *Language {
	t.Helper()
	l, err := testRegistry.Named(id)
	if err != nil {
		t.Fatal(err)
	}
	_, err = testBuilder.Toolchain(t.Context(), l)
	sandboxtest.SkipIf[*MissingError](t, err)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func build(t *testing.T, id, name, source string, opts Options) *Program {
	t.Helper()
	l := need(t, id)
	p, err := testBuilder.Build(t.Context(), l, l.Single(name, []byte(source)), opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

type result struct {
	sandbox.Outcome
	stdout, stderr string
}

func run(t *testing.T, p *Program, stdin string) result {
	t.Helper()
	command := p.Command(sandbox.Limits{CPU: 20 * time.Second, Wall: 2 * time.Minute, Memory: 256 * sandbox.MiB, Output: 16 * sandbox.MiB})
	outcome, stdout, stderr := sandboxtest.Run(t, testBox, p.Access(), command, stdin)
	return result{outcome, strings.TrimSpace(stdout), stderr}
}

func (r result) want(t *testing.T, stdout string) {
	t.Helper()
	if r.Exit != 0 || r.Signal != 0 || r.Exceeded != sandbox.NoLimit || r.stdout != stdout {
		t.Errorf("want %.200q, got %.200q\n%+v\n%.2000s", stdout, r.stdout, r.Outcome, r.stderr)
	}
}

func TestEachLanguageProvesItself(t *testing.T) {
	for _, l := range testRegistry.All() {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			if err := loadedBuilder.Prove(t.Context(), need(t, l.ID)); err != nil {
				t.Error(err)
			}
		})
	}
}
