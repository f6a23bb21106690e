// Package sandboxtest holds what the tests that build and run real programs
// share. Only tests import it, and it knows nothing of languages.
package sandboxtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"chalkboard/judge/internal/run/sandbox"
)

// cacheVariable names a folder that `make test` makes for one run. All packages build
// in it, so that a precompiled header or a runtime is built once.
const cacheVariable = "CHALKBOARD_TEST_CACHE"

// CacheHome returns an XDG_CACHE_HOME that other tests may share.
func CacheHome(t testing.TB) string { return cmp.Or(os.Getenv(cacheVariable), t.TempDir()) }

// Main is the whole of a TestMain. It gives prepare a sandbox and a folder for a
// build cache, which other packages' tests may share.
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
	own, err := os.MkdirTemp("", "sandboxtest")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(own)
	box, err := Open(context.Background())
	if err != nil {
		return 0, err
	}
	defer box.Close()
	cache := filepath.Join(cmp.Or(os.Getenv(cacheVariable), own), "chalkboard")
	// A sandboxed compiler may be another user.
	if err := errors.Join(os.Chmod(own, 0o755), prepare(box, cache)); err != nil {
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

// Lacks skips a test that this machine cannot run. When CI is set, it fails the test instead.
func Lacks(t testing.TB, why any) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
}

// Needs calls Lacks unless each program is on PATH.
func Needs(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Lacks(t, err)
		}
	}
}

// SkipIf calls Lacks if err is a Missing.
func SkipIf[Missing error](t testing.TB, err error) {
	t.Helper()
	if _, missing := errors.AsType[Missing](err); missing {
		Lacks(t, err)
	}
}

// Slow skips a test that takes long to build, unless DEEP or CI is set.
func Slow(t testing.TB) {
	t.Helper()
	if os.Getenv("DEEP")+os.Getenv("CI") == "" {
		t.Skip("it is slow; set DEEP=1")
	}
}

// Run feeds stdin to a command in a cell of its own.
func Run(t testing.TB, box *sandbox.Sandbox, access sandbox.Access, command sandbox.Command, stdin string) (outcome sandbox.Outcome, stdout, stderr string) {
	t.Helper()
	var out, log strings.Builder
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &out, &log
	outcome, err := box.Run(t.Context(), access, command)
	if err != nil {
		t.Fatal(err)
	}
	return outcome, out.String(), log.String()
}
