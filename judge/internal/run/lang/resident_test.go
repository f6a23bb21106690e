package lang_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	. "chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/run/sandbox/sandboxtest"
)

// outcome is all that a build gives: each file, or else the compiler's words.
func outcome(t *testing.T, b *Builder, l *Language, source string) map[string]string {
	t.Helper()
	p, err := b.Build(t.Context(), l, l.Single("mine", []byte(source)), Options{})
	if rejected, ok := errors.AsType[*CompileError](err); ok {
		return map[string]string{"error": rejected.Output}
	} else if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	files := map[string]string{}
	if err := fs.WalkDir(os.DirFS(p.Dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			var data []byte
			data, err = os.ReadFile(filepath.Join(p.Dir, name))
			files[name] = string(data)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

// Each language's resident.txtar has an earlier file, and two that would notice what it left behind.
func TestALoadedCompilerGivesWhatAFreshOneGives(t *testing.T) {
	for _, l := range testRegistry.All() {
		if l.Resident == nil {
			continue
		}
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			l := *need(t, l.ID)
			l.Hello = "" // which a refusal would compile too
			archive, err := txtar.ParseFile("../../languages/" + l.ID + "/testdata/resident.txtar")
			if err != nil {
				t.Fatal(err)
			}
			for _, f := range archive.Files {
				before := loadedBuilder.LoadedJobs(l.ID)
				got := outcome(t, loadedBuilder, &l, string(f.Data))
				if loadedBuilder.LoadedJobs(l.ID) <= before {
					t.Fatalf("%s: no loaded compiler took it", f.Name)
				} else if (got["error"] != "") != (f.Name == "refused") {
					t.Fatalf("%s: the error is %q", f.Name, got["error"])
				} else if f.Name == "earlier" {
					continue
				}
				if want := outcome(t, testBuilder, &l, string(f.Data)); !maps.Equal(got, want) {
					t.Errorf("%s: loaded, it gives\n%.300q\nand fresh\n%.300q", f.Name, got, want)
				}
			}
		})
	}
}

// puppet returns a language whose compiler runs the source as Python, and a builder that keeps it loaded.
func puppet(t *testing.T, cache string) (*Builder, *Language) {
	t.Helper()
	python := need(t, "python")
	archive, err := txtar.ParseFile("testdata/puppet.txtar")
	folders := t.TempDir()
	if err = errors.Join(err, txtar.Write(archive, folders)); err != nil {
		t.Fatal(err)
	}
	registry, err := Load(os.DirFS(folders), nil, "", "")
	if err != nil {
		t.Fatal(err)
	}
	l := registry.All()[0]
	toolchain, _ := testBuilder.Toolchain(t.Context(), python)
	l.Tools, l.Read = Words{toolchain.Path}, toolchain.Read
	b := NewBuilder(testBox, cache, nil)
	b.KeepLoaded()
	return b, l
}

func newCache(t *testing.T) string {
	t.Helper()
	cache, err := os.MkdirTemp(testBuilder.CacheRoot(), "puppet")
	if err = errors.Join(err, os.Chmod(cache, 0o755)); err != nil {
		t.Fatal(err)
	}
	return cache
}

// pull has the puppet run some code, and returns its variable said.
func pull(t *testing.T, b *Builder, l *Language, code string) string {
	t.Helper()
	got := outcome(t, b, l, fmt.Sprint(code, " # ", time.Now().UnixNano()))
	return got["error"] + got["said"]
}

func isLoaded(t *testing.T, cache string) bool {
	t.Helper()
	all, err := exec.CommandContext(t.Context(), "ps", "-A", "-ww", "-o", "args").Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Contains(string(all), cache)
}

func awaitEnd(t *testing.T, cache string) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); isLoaded(t, cache); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the compiler is still running")
		}
	}
}

func TestALoadedCompilerIsInTheSandboxAndSeesOneJob(t *testing.T) {
	if testBox.Level() == sandbox.LimitsOnly {
		sandboxtest.Lacks(t, "this machine has no isolation")
	}
	b, l := puppet(t, newCache(t))
	earlier, err := b.Build(t.Context(), l, Sources{Main: "a.pup", Files: []File{{Path: "a.pup"}, {Path: "notes"}}}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer earlier.Close()
	private := filepath.Join(b.CacheRoot(), "private")
	if err := errors.Join(os.WriteFile(private, nil, 0o600), os.Chmod(private, 0o666)); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ path, mode, want string }{
		{"solution.pup", "r", "True"}, {"solution.pup", "a", "False"}, {"notes", "r", "False"},
		{filepath.Join(earlier.Dir, "notes"), "r", "False"}, {private, "r", "False"}, {private, "a", "False"},
	} {
		if got := pull(t, b, l, fmt.Sprintf("said = jobs > 0, opens(%q, %q)", c.path, c.mode)); got != "(True, "+c.want+")" {
			t.Errorf("%s as %s: loaded and opened: %s", c.path, c.mode, got)
		}
	}
}

func TestACompilerStaysLoadedOnlyWhereThatWasAskedFor(t *testing.T) {
	b, l := puppet(t, newCache(t))
	for range 2 {
		b.Preload(t.Context(), l, l.Single("mine", nil), Options{})
	}
	if got := pull(t, b, l, "said = jobs"); got != "2" {
		t.Errorf("after a preload, it is job %s", got)
	}
	if got := pull(t, NewBuilder(testBox, b.CacheRoot(), nil), l, "said = jobs"); got != "0" {
		t.Errorf("for another builder, it is job %s", got)
	}
	if l.Adapted = true; pull(t, b, l, "said = jobs") != "0" {
		t.Error("it took a workspace's command")
	}
}

func TestAFreshCompilerDecidesWhenALoadedOneFails(t *testing.T) {
	b, l := puppet(t, newCache(t))
	b.BoundCompiler(sandbox.GiB, 3*time.Second)
	for _, step := range []struct{ code, want string }{
		{"if jobs: os._exit(0)\nsaid = jobs", "0"},
		{"said = jobs", "1"},
		{"code, said = 1, f'no, at job {jobs}'", "no, at job 2"},
		{"if jobs: time.sleep(60)\nsaid = jobs", "0"},
		{"code, said = 2 * bool(jobs), jobs", "0"},
		{"code, said = 2 * bool(jobs), jobs", "0"},
		{"said = jobs", "0"}, // three in a row
	} {
		if got := pull(t, b, l, step.code); got != step.want {
			t.Errorf("%q gives %q, want %q", step.code, got, step.want)
		}
	}
	awaitEnd(t, b.CacheRoot())
}

func TestTheSaveAfterACancelledOneGetsItsOwnResult(t *testing.T) {
	b, l := puppet(t, newCache(t))
	pull(t, b, l, "")
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	if _, err := b.Build(ctx, l, l.Single("mine", []byte("time.sleep(1.5); code = 1")), Options{}); !errors.Is(err, ctx.Err()) {
		t.Errorf("the cancelled build gave %v", err)
	}
	if got := pull(t, b, l, "said = jobs > 1"); got != "True" {
		t.Errorf("the next gave %q", got)
	}
}

func TestALoadedCompilerEndsWhenIdle(t *testing.T) {
	b, l := puppet(t, newCache(t))
	if pull(t, b, l, ""); !isLoaded(t, b.CacheRoot()) {
		t.Fatal("no compiler stayed")
	}
	b.BoundIdleness(10 * time.Millisecond)
	pull(t, b, l, "")
	awaitEnd(t, b.CacheRoot())
	if got := pull(t, b, l, "said = jobs"); got != "1" {
		t.Errorf("after a rest, it is job %s", got)
	}
}

func TestALoadedCompilerEndsWhenTheJudgeIsKilled(t *testing.T) {
	const variable = "PUPPET_CACHE"
	if cache := os.Getenv(variable); cache != "" {
		b, l := puppet(t, cache)
		// With isolation it need not cooperate.
		fmt.Println(pull(t, b, l, fmt.Sprintf("said = jobs; lingers = %q != %q", testBox.Level(), sandbox.LimitsOnly)))
		time.Sleep(time.Minute)
		return
	}
	need(t, "python")
	cache := newCache(t)
	judge := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	judge.Env = append(judge.Environ(), variable+"="+cache, "TMPDIR="+cache)
	stdout, err := judge.StdoutPipe()
	if err != nil || judge.Start() != nil {
		t.Fatal("cannot start a judge", err)
	}
	said, _ := bufio.NewReader(stdout).ReadString('\n')
	loaded := isLoaded(t, cache)
	_, _ = judge.Process.Kill(), judge.Wait()
	if said != "1\n" || !loaded {
		t.Fatalf("no compiler stayed: %q", said)
	}
	awaitEnd(t, cache)
}
