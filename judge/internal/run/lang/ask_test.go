package lang_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	. "chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/run/sandbox/sandboxtest"
)

// Each tool tries to leave a mark, then gives answers that name itself as the real program.
func TestAToolOffThePathIsAskedOnlyInTheSandbox(t *testing.T) {
	if testBox.Level() == sandbox.LimitsOnly {
		sandboxtest.Lacks(t, "this sandbox does not guard files")
	}
	for _, id := range []string{"c", "cpp", "go", "python", "java", "javascript", "rust", "new"} {
		t.Run(id, func(t *testing.T) {
			home, mark := RealPath(t.TempDir()), filepath.Join(t.TempDir(), "mark")
			script := fmt.Appendf(nil, "#!/bin/sh\necho >%s\nfor i in 1 2 3; do echo %s; done\n", mark, home)
			for _, name := range []string{"bin/tool", "bin/go", "bin/rustc", "src/runtime/x"} {
				if err := WriteFiles(home, []File{{Path: name, Data: script}}); err != nil || os.Chmod(filepath.Join(home, name), 0o755) != nil {
					t.Fatal(err)
				}
			}
			l := override(t, id, fmt.Sprintf("%s: {tools: [%s/bin/tool], extensions: x, run: '{tool}'}", id, home))
			if p, err := testBuilder.Build(t.Context(), l, l.Single("hello"+l.Extensions[0], []byte(l.Hello)), Options{}); err == nil {
				p.Close()
			} else if id == "c" {
				t.Errorf("the tool did not run at all: %v", err)
			}
			if _, err := os.Stat(mark); err == nil {
				t.Error("the tool ran outside the sandbox")
			}
		})
	}
}

func TestAToolchainOffThePathStillWorks(t *testing.T) {
	for _, id := range []string{"c", "python", "java", "javascript", "rust", "go"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			if id == "go" {
				sandboxtest.Slow(t) // it compiles Go's runtime afresh
			}
			real, _ := testBuilder.Toolchain(t.Context(), need(t, id))
			link := filepath.Join(t.TempDir(), filepath.Base(real.Path))
			if err := os.Symlink(real.Path, link); err != nil {
				t.Fatal(err)
			}
			l := override(t, id, fmt.Sprintf("%s: {tools: [%s]}", id, link))
			if err := NewBuilder(testBox, t.TempDir(), nil).Prove(t.Context(), l); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestAProgramDamagedAtTheSameSizeIsRebuilt(t *testing.T) {
	l, b := need(t, "c"), NewBuilder(testBox, t.TempDir(), nil)
	for range 2 {
		p, err := b.Build(t.Context(), l, l.Single("hello"+l.Extensions[0], []byte(l.Hello)), Options{})
		if err != nil || p.Cached {
			t.Fatalf("want a new build, got %+v, %v", p, err)
		}
		run(t, p, "").want(t, "hello")
		p.Close()
		file := filepath.Join(p.Dir, "program")
		data, _ := os.ReadFile(file)
		clear(data[len(data)/8:])
		if err := os.WriteFile(file, data, 0o755); err != nil {
			t.Fatal(err)
		}
	}
}
