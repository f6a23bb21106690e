// Package sandboxtest holds what the tests that build and run real programs
// share. Only tests import it, and it knows nothing of languages.
package sandboxtest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"chalkboard/judge/internal/run/sandbox"
)

// Main is the whole of a TestMain. It gives prepare a sandbox and a folder for a
// build cache, which last until the tests end.
func Main(m *testing.M, prepare func(box *sandbox.Sandbox, cache string) error) {
	sandbox.Serve()
	code, err := runTests(m, prepare)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func runTests(m *testing.M, prepare func(*sandbox.Sandbox, string) error) (int, error) {
	cache, err := os.MkdirTemp("", "sandboxtest")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(cache)
	box, err := Open(context.Background())
	if err != nil {
		return 0, err
	}
	defer box.Close()
	// A sandboxed compiler may be another user.
	if err := errors.Join(os.Chmod(cache, 0o755), prepare(box, cache)); err != nil {
		return 0, err
	}
	return m.Run(), nil
}

// Open gives the best sandbox that the machine has. Where that is limits it asks
// for it by name, since a test's programs are trusted whoever they stand for.
func Open(ctx context.Context) (*sandbox.Sandbox, error) {
	box, err := sandbox.Open(ctx, sandbox.Auto)
	if err != nil || box.Level() != sandbox.LimitsOnly {
		return box, err
	}
	if err := box.Close(); err != nil {
		return nil, err
	}
	return sandbox.Open(ctx, sandbox.LimitsOnly)
}

// SkipIf skips the test if err is a Missing, which says that the machine lacks
// something. When CI is set, it fails the test instead.
func SkipIf[Missing error](t testing.TB, err error) {
	t.Helper()
	if _, missing := errors.AsType[Missing](err); !missing {
		return
	}
	if os.Getenv("CI") != "" {
		t.Fatal(err)
	}
	t.Skip(err)
}

// Run feeds stdin to a command in a cell of its own.
func Run(t testing.TB, box *sandbox.Sandbox, access sandbox.Access, command sandbox.Command, stdin string) (outcome sandbox.Outcome, stdout, stderr string) {
	t.Helper()
	cell, err := box.NewCell(t.Context(), access)
	if err != nil {
		t.Fatal(err)
	}
	defer cell.Close()
	var out, log strings.Builder
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &out, &log
	if outcome, err = cell.Run(t.Context(), command); err != nil {
		t.Fatal(err)
	}
	return outcome, out.String(), log.String()
}
