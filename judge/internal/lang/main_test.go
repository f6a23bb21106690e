package lang

import (
	"bytes"
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"chalkboard/judge/internal/sandbox"
)

var (
	testBox      *sandbox.Sandbox
	testBuilder  *Builder
	testRegistry *Registry
)

func TestMain(m *testing.M) {
	sandbox.Serve()
	dir, err := os.MkdirTemp("", "lang-test")
	if err == nil {
		err = os.Chmod(dir, 0o755)
	}
	if err == nil {
		testBox, err = sandbox.Open(context.Background(), sandbox.Auto)
	}
	if err == nil {
		testRegistry, err = Load("")
	}
	if err != nil {
		panic(err)
	}
	testBuilder = NewBuilder(testBox, dir, nil)
	code := m.Run()
	os.RemoveAll(dir)
	os.Exit(code)
}

// need returns a language whose toolchain is installed.
func need(t *testing.T, id string) *Language {
	t.Helper()
	l, err := testRegistry.Named(id)
	if err != nil {
		t.Fatal(err)
	}
	_, err = testBuilder.Toolchain(t.Context(), l)
	if _, missing := errors.AsType[*MissingError](err); missing && os.Getenv("CI") == "" {
		t.Skip(err)
	} else if err != nil {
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
	cell, err := testBox.NewCell(t.Context(), p.Access())
	if err != nil {
		t.Fatal(err)
	}
	defer cell.Close()
	var stdout, stderr bytes.Buffer
	cmd := p.Command(sandbox.Limits{CPU: 20 * time.Second, Wall: 2 * time.Minute, Memory: 256 * sandbox.MiB, Output: 16 * sandbox.MiB})
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	outcome, err := cell.Run(t.Context(), cmd)
	if err != nil {
		t.Fatal(err)
	}
	return result{outcome, strings.TrimSpace(stdout.String()), stderr.String()}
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
			if err := testBuilder.Prove(t.Context(), need(t, l.ID)); err != nil {
				t.Error(err)
			}
		})
	}
}
