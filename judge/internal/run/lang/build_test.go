package lang_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"chalkboard/judge/internal/base/fault"
	. "chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/run/sandbox/sandboxtest"
)

// openDir returns a folder that a program running as another user may enter.
func openDir(t *testing.T) string {
	t.Helper()
	dir := RealPath(t.TempDir())
	if err := errors.Join(os.Chmod(dir, 0o755), os.Chmod(filepath.Dir(dir), 0o755)); err != nil {
		t.Fatal(err)
	}
	return dir
}

func mustWrite(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := WriteFile(dir, name, 0o755, strings.NewReader(text)); err != nil {
		t.Fatal(err)
	}
}

func buildWith(t *testing.T, b *Builder, l *Language, source string, opts Options) (*Program, error) {
	return b.Build(t.Context(), l, l.Single("a", []byte(source)), opts)
}

func isCompileError(err error) bool {
	_, ok := errors.AsType[*CompileError](err)
	return ok
}

func TestTheCacheIsKeyedBySourceAndFlags(t *testing.T) {
	const source = "#include <stdio.h>\n#ifndef N\n#define N 1\n#endif\nint main(){printf(\"%d\", N);}"
	first := build(t, "c", "a.c", source, Options{})
	renamed := build(t, "c", "b.c", source, Options{})
	if first.Cached || !renamed.Cached {
		t.Errorf("cached: first %v, second %v", first.Cached, renamed.Cached)
	}
	run(t, build(t, "c", "a.c", source, Options{Flags: []string{"-DN=2"}}), "").want(t, "2")
	run(t, build(t, "c", "a.c", "#define N 3\n"+source, Options{}), "").want(t, "3")

	first.Close()
	renamed.Close()
	if err := os.Truncate(filepath.Join(first.Dir, "program"), 10); err != nil {
		t.Fatal(err)
	}
	run(t, build(t, "c", "a.c", source, Options{}), "").want(t, "1")
}

func TestTwoJudgesCompileOnce(t *testing.T) {
	l, dir := need(t, "c"), openDir(t)
	var wg sync.WaitGroup
	var compiled atomic.Int32
	for range 6 {
		wg.Go(func() {
			p, err := buildWith(t, NewBuilder(testBox, dir, nil), l, l.Hello, Options{})
			if err != nil {
				t.Error(err)
				return
			}
			defer p.Close()
			if !p.Cached {
				compiled.Add(1)
			}
			run(t, p, "").want(t, "hello")
		})
	}
	wg.Wait()
	if left, _ := os.ReadDir(filepath.Join(dir, "work")); compiled.Load() != 1 || len(left) > 0 {
		t.Errorf("compiled %d times, and left %v", compiled.Load(), left)
	}
}

func TestEvictionSparesWhatIsHeld(t *testing.T) {
	l := override(t, "sh", `sh: {extensions: sh, tools: sh, run: "{tool} {dir}/{main}"}`)
	b := NewBuilder(testBox, openDir(t), nil)
	b.BoundCache(3500)
	var programs []*Program
	for i := range 10 {
		p, err := buildWith(t, b, l, fmt.Sprintf("echo %d #%1000s", i, ""), Options{})
		if err != nil {
			t.Fatal(err)
		}
		if programs = append(programs, p); i > 0 {
			p.Close()
		}
	}
	defer programs[0].Close()
	run(t, programs[0], "").want(t, "0")
	run(t, programs[9], "").want(t, "9")
	if kept, _ := os.ReadDir(filepath.Join(b.CacheRoot(), "builds")); len(kept) != 4 {
		t.Errorf("kept %d entries, want the newest 3 and the held one", len(kept))
	}
}

func TestBadFlagsAreNotTheSourcesFault(t *testing.T) {
	need(t, "c")
	l := override(t, "c", "c: {flags: --no-such-flag}")
	if _, err := buildWith(t, testBuilder, l, "int main(){}", Options{}); err == nil || isCompileError(err) || !strings.Contains(err.Error(), "no-such-flag") {
		t.Errorf("got %v", err)
	}
}

func TestPreferredFlagsFallBack(t *testing.T) {
	need(t, "c")
	l := override(t, "c", `c: {prefer: [-lno-such-library, -DN=0]}`)
	if _, err := buildWith(t, testBuilder, l, "int main(){return M;}", Options{}); !isCompileError(err) || strings.Contains(err.Error(), "no-such") {
		t.Errorf("got %v", err)
	}
	p, err := buildWith(t, testBuilder, l, "int main(){return N;}", Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	run(t, p, "").want(t, "")
}

func TestAHostileSourceIsACompileError(t *testing.T) {
	b := NewBuilder(testBox, openDir(t), nil)
	b.BoundCompiler(150*sandbox.MiB, 5*time.Second)
	source := "#define A0 1,1,1,1,1,1,1,1\n"
	for i := 1; i <= 7; i++ {
		source += fmt.Sprintf("#define A%d %s 1\n", i, strings.Repeat(fmt.Sprintf("A%d,", i-1), 8))
	}
	_, err := buildWith(t, b, need(t, "c"), source+"int a[] = {A7}; int main(){}", Options{})
	if !isCompileError(err) || !strings.Contains(err.Error(), "the compiler used more than") {
		t.Errorf("got %.300v", err)
	}
}

func TestACompilerReadsOnlyItsOwnFiles(t *testing.T) {
	if testBox.Level() == sandbox.LimitsOnly {
		sandboxtest.Lacks(t, "this machine offers no isolation")
	}
	plain, err := sandbox.Open(t.Context(), sandbox.LimitsOnly)
	if err != nil {
		t.Fatal(err)
	}
	dir := openDir(t)
	mustWrite(t, dir, "answer", "0")
	other := build(t, "c", "a.c", "int main(){}", Options{})
	for _, c := range [][2]string{
		{"c", "int main(){return\n#include \"" + dir + "/answer\"\n;}"},
		{"c", "#include \"" + other.Dir + "/solution.c\""},
		{"rust", "fn main(){print!(include_str!(\"" + dir + "/answer\"))}"},
	} {
		t.Run(c[0], func(t *testing.T) {
			l := need(t, c[0])
			if _, err := buildWith(t, testBuilder, l, c[1], Options{}); !isCompileError(err) {
				t.Errorf("in the sandbox: got %v", err)
			}
			p, err := buildWith(t, NewBuilder(plain, openDir(t), nil), l, c[1], Options{})
			if err != nil {
				t.Fatalf("without the sandbox: %v", err)
			}
			p.Close()
		})
	}
}

func TestTheStandardHeaderIsPrecompiledOnlyWhenIncluded(t *testing.T) {
	t.Parallel()
	l, b := need(t, "cpp"), NewBuilder(testBox, openDir(t), nil)
	headers := func() int {
		found, _ := filepath.Glob(b.CacheRoot() + "/builds/*/bits/stdc++.h.gch")
		return len(found)
	}
	if err := b.Prove(t.Context(), l); err != nil || headers() != 0 {
		t.Fatal(err, headers())
	}
	p, err := buildWith(t, b, l, "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main(){std::cout << std::gcd(4, 6);}", Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	run(t, p, "").want(t, "2")
	if !strings.Contains(p.Toolchain.Version, "clang") && headers() != 1 {
		t.Errorf("%d precompiled headers", headers())
	}
	whole, err := buildWith(t, b, l, "#include <bits/stdc++.h>\nint main(){std::mutex m; std::lock_guard held(m); std::cout << 3;}", Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer whole.Close()
	run(t, whole, "").want(t, "3")
}

func TestAMissingToolchainSaysWhatToInstall(t *testing.T) {
	dir := openDir(t)
	mustWrite(t, dir, "javac", "#!/bin/sh\necho 'Unable to locate a Java Runtime.' >&2; exit 1")
	t.Setenv("PATH", dir)
	for id, want := range map[string]string{"rust": "rustc is not on PATH", "java": "Unable to locate"} {
		l, _ := testRegistry.Named(id)
		_, err := testBuilder.Toolchain(t.Context(), l)
		if _, ok := errors.AsType[*MissingError](err); !ok || fault.HintOf(err) != l.Install || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAShimIsAskedOnceUntilItsChoiceChanges(t *testing.T) {
	home := openDir(t)
	t.Setenv("HOME", home)
	t.Setenv("PATH", home+"/.env/shims")
	mustWrite(t, home, ".env/shims/node", "#!/bin/sh\necho >> ~/asked; read v < ~/.env/version; echo v$v; echo ~/$v/node")
	mustWrite(t, home, "bin/node", "")
	mustWrite(t, home, "other/bin/node", "")
	l, _ := testRegistry.Named("js")
	for _, step := range []struct {
		choice string
		asked  int
		read   string
	}{{"bin", 1, "bin/node"}, {"", 1, "bin/node"}, {"other/bin", 2, "other/bin"}} {
		if step.choice != "" {
			mustWrite(t, home, ".env/version", step.choice+"\n")
		}
		got, err := NewBuilder(testBox, home+"/cache", nil).Toolchain(t.Context(), l)
		if err != nil {
			t.Fatal(err)
		}
		asked, _ := os.ReadFile(home + "/asked")
		if len(asked) != step.asked || len(got.Read) != 1 || got.Read[0] != filepath.Join(home, step.read) {
			t.Errorf("%+v: asked %d times, and shows %v", step, len(asked), got.Read)
		}
	}
}
