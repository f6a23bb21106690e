package warm

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/sandbox"
)

var (
	testBox       *sandbox.Sandbox
	testBuilder   *lang.Builder
	testLanguages *lang.Registry
	// The time limit is generous, so that a busy machine sends no case cold.
	testLimits = sandbox.Limits{CPU: time.Minute, Wall: 2 * time.Minute, Memory: 256 * sandbox.MiB, Output: sandbox.MiB / 2}
)

func TestMain(m *testing.M) {
	sandbox.Serve()
	dir, err := os.MkdirTemp("", "warm-test")
	if err == nil {
		err = os.Chmod(dir, 0o755)
	}
	if err == nil {
		testBox, err = sandbox.Open(context.Background(), sandbox.Auto)
	}
	if err == nil {
		testLanguages, err = lang.Load("")
	}
	if err != nil {
		panic(err)
	}
	testBuilder = lang.NewBuilder(testBox, dir, nil)
	code := m.Run()
	os.RemoveAll(dir)
	os.Exit(code)
}

func build(t *testing.T, id, source string) *lang.Program {
	t.Helper()
	l, err := testLanguages.Named(id)
	if err != nil {
		t.Fatal(err)
	}
	p, err := testBuilder.Build(t.Context(), l, l.Single("mine"+l.Extensions[0], []byte(source)), lang.Options{})
	if _, missing := errors.AsType[*lang.MissingError](err); missing && os.Getenv("CI") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

// patientPool waits for a busy machine, and never gives up on a program.
func patientPool(t *testing.T, p *lang.Program) *Pool {
	pool := New(testBox, testBuilder, p, testLimits)
	pool.credit, pool.budget, pool.deadline = 1000, 5*time.Second, 20*time.Second
	t.Cleanup(pool.Close)
	return pool
}

// runCold returns the output of a fresh process, and whether it ended well.
func runCold(t *testing.T, p *lang.Program, input string) (string, bool) {
	t.Helper()
	cell, err := testBox.NewCell(t.Context(), p.Access())
	if err != nil {
		t.Fatal(err)
	}
	defer cell.Close()
	var stdout strings.Builder
	cmd := p.Command(testLimits)
	cmd.Stdin, cmd.Stdout = strings.NewReader(input), &stdout
	o, err := cell.Run(t.Context(), cmd)
	if err != nil {
		t.Fatal(err)
	}
	return stdout.String(), o.Exit == 0 && o.Signal == 0 && o.Exceeded == sandbox.NoLimit
}
