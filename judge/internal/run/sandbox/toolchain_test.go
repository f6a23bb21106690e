package sandbox

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestCompilerIsConfined(t *testing.T) {
	cc, err := exec.LookPath("cc")
	check(t, err)
	real, err := filepath.EvalSymlinks(cc)
	check(t, err)
	eachBackend(t, func(t *testing.T, s *Sandbox) {
		build, answer := t.TempDir(), filepath.Join(t.TempDir(), "answer.h")
		check(t, os.WriteFile(answer, []byte("int answer;\n"), 0o600))
		c := newCell(t, s, Access{Read: []string{cc, filepath.Dir(filepath.Dir(real))}, Write: []string{build}})
		compile := func(header string) (bool, string) {
			check(t, os.WriteFile(build+"/main.c", []byte("#include "+header+"\nint main(void) { return 7; }\n"), 0o600))
			var out bytes.Buffer
			o, err := c.Run(t.Context(), Command{Argv: []string{cc, "-o", "main", "main.c"}, Env: []string{"PATH=" + os.Getenv("PATH")}, Dir: build, Stdout: &out, Stderr: &out})
			check(t, err)
			return o.Exit == 0, out.String()
		}
		if ok, out := compile("<stdio.h>"); !ok {
			t.Fatal(out)
		}
		if o, _ := attempt(t, newCell(t, s, Access{Read: []string{build}}), Command{Argv: []string{build + "/main"}}); o.Exit != 7 {
			t.Errorf("the program ended with %+v", o)
		}
		if ok, out := compile(`"` + answer + `"`); ok != (s.Level() == LimitsOnly) || !ok && !strings.Contains(out, "answer.h") {
			t.Errorf("with a file from outside, compiled = %v: %s", ok, out)
		}
	})
}
