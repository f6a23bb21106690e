package sandbox

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// probeVariable holds the path of the built testdata/probe.c. A test binary
// that is started again by a test inherits it.
const probeVariable = "SANDBOX_TEST_PROBE"

func TestMain(m *testing.M) {
	Serve()
	os.Exit(withProbe(m))
}

func withProbe(m *testing.M) int {
	if os.Getenv(probeVariable) != "" {
		return m.Run()
	}
	dir, err := os.MkdirTemp("", "probe")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "probe")
	out, err := exec.Command("cc", "-O1", "-Wall", "-pthread", "-o", path, "testdata/probe.c").CombinedOutput()
	if err := errors.Join(err, os.Chmod(dir, 0o755), os.Setenv(probeVariable, path)); err != nil {
		fmt.Printf("build the probe: %v\n%s", err, out)
		return 1
	}
	return m.Run()
}

func probe(args ...string) []string { return append([]string{os.Getenv(probeVariable)}, args...) }

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// lacking skips a test that the machine cannot run, except in CI.
func lacking(t testing.TB, why any) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
}

func openBackend(t testing.TB, b backend) *Sandbox {
	t.Helper()
	w, err := b.start()
	if err != nil {
		lacking(t, err)
	}
	s := &Sandbox{backend: b, spare: w, cells: map[*Cell]struct{}{}, unlimitedTasks: w.unlimitedTasks}
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func eachBackend(t *testing.T, test func(*testing.T, *Sandbox)) {
	t.Parallel()
	for _, b := range backends() {
		t.Run(b.name, func(t *testing.T) {
			t.Parallel()
			test(t, openBackend(t, b))
		})
	}
}

func newCell(t testing.TB, s *Sandbox, access Access) *Cell {
	t.Helper()
	access.Read = append(probe(), access.Read...)
	c, err := s.NewCell(t.Context(), access)
	check(t, err)
	t.Cleanup(func() { check(t, c.Close()) })
	return c
}

// attempt runs a command, and says whether the probe managed what it tried.
func attempt(t testing.TB, c *Cell, cmd Command) (Outcome, bool) {
	t.Helper()
	var out bytes.Buffer
	cmd.Stdout = &out
	if cmd.Limits.Wall == 0 {
		cmd.Limits.Wall = 15 * time.Second
	}
	o, err := c.Run(t.Context(), cmd)
	check(t, err)
	return o, strings.HasSuffix(out.String(), "done\n")
}

func mustManage(t testing.TB, c *Cell, args ...string) {
	t.Helper()
	if o, done := attempt(t, c, Command{Argv: probe(args...)}); !done {
		t.Errorf("probe %q failed: %+v", args, o)
	}
}

func writeSecret(t testing.TB, path string) string {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, []byte("secret\n"), 0o600))
	return path
}

func pipe(t testing.TB) (r, w *os.File) {
	t.Helper()
	r, w, err := os.Pipe()
	check(t, err)
	t.Cleanup(func() { r.Close(); w.Close() })
	return r, w
}

// rerun is this test binary, to run only the tests that match.
func rerun(t testing.TB, pattern string, env ...string) *exec.Cmd {
	self, err := os.Executable()
	check(t, err)
	cmd := exec.Command(self, "-test.run", pattern, "-test.v", "-test.timeout=2m")
	cmd.Env = append(os.Environ(), env...)
	return cmd
}
