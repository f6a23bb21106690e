package sandbox

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the golden profiles")

// newMac lays out a folder as a Mac's root is laid out.
func newMac(t *testing.T) string {
	root, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	for _, name := range []string{
		"usr/lib/dyld", "System/Library/file", "private/var/folders/T/cell/file",
		"Xcode.app/Contents/Developer/usr/bin/git", "Xcode.app/Contents/Developer/usr/bin/gcc",
		"Xcode.app/Contents/Developer/Toolchains/XcodeDefault.xctoolchain/usr/bin/clang",
		"Xcode.app/Contents/Developer/Platforms/MacOSX.platform/Developer/SDKs/MacOSX.sdk/file",
		"Users/ana/cache/program/main", "Users/ana/cache/work/src/main.c", "Users/ana/cache/work/out/file",
		"Users/ana/.pyenv/lib/file", `Users/ana/.pyenv/lib/my "work") (allow default/cases/file`,
	} {
		writeSecret(t, filepath.Join(root, name))
	}
	check(t, os.Symlink("private/var", root+"/var"))
	return root
}

func TestSeatbeltProfiles(t *testing.T) {
	root := newMac(t)
	home := root + "/Users/ana"
	hide := []string{home, home + `/.pyenv/lib/my "work") (allow default`}
	belt := seatbelt{system: root + "/usr/lib " + root + "/System/Library", tools: findDeveloperTools(root + "/Xcode.app/Contents/Developer")}
	for name, access := range map[string]Access{
		"run":   {Read: []string{home + "/cache/program", home + "/.pyenv/lib", home + "/missing", "/"}, Hide: hide},
		"build": {Read: []string{home + "/cache/work/src"}, Write: []string{home + "/cache/work/out"}, Hide: hide},
	} {
		options, err := belt.options(access, root+"/var/folders/T/cell")
		check(t, err)
		if strings.Count(options[1], "(") != strings.Count(options[1], ")") || strings.Contains(options[1], root) {
			t.Errorf("the %s profile is unbalanced, or has a path in its text", name)
		}
		got := options[1] + "\n"
		for pair := range slices.Chunk(options[2:], 2) {
			got += "; " + strings.ReplaceAll(strings.Join(pair, " "), root, "") + "\n"
		}
		golden := "testdata/" + name + ".sb"
		if *update {
			check(t, os.WriteFile(golden, []byte(got), 0o644))
		}
		if want, err := os.ReadFile(golden); err != nil || string(want) != got {
			t.Errorf("%s differs (%v); if that is meant, run with -update:\n%s", golden, err, got)
		}
	}
}

func TestNoSystemPathOfAMacHoldsUsersFiles(t *testing.T) {
	for path := range strings.FieldsSeq(systemPaths + " " + macPaths) {
		for _, private := range []string{"/Users/ana", "/System/Volumes/Data/Users", "/private/var/folders/T", "/Library/Keychains", "/opt/homebrew/var"} {
			if path == private || inside(private, path) {
				t.Errorf("%s holds %s", path, private)
			}
		}
	}
}

func TestAppleToolsAreStartedWithoutTheirLookUp(t *testing.T) {
	developer := newMac(t) + "/Xcode.app/Contents/Developer"
	tools, toolchain := findDeveloperTools(developer), developer+"/Toolchains/XcodeDefault.xctoolchain/usr/bin"
	for typed, want := range map[string]string{
		"/usr/bin/gcc": toolchain + "/clang", "/usr/bin/git": developer + "/usr/bin/git", "/usr/bin/awk": "/usr/bin/awk", "/opt/bin/gcc": "/opt/bin/gcc",
	} {
		got := tools.direct(Command{Argv: []string{typed, "-v"}, Env: []string{"PATH=/opt/bin:/usr/bin:/bin"}})
		env := []string{
			"PATH=/opt/bin:" + toolchain + ":" + developer + "/usr/bin:/usr/bin:/bin",
			"SDKROOT=" + developer + "/Platforms/MacOSX.platform/Developer/SDKs/MacOSX.sdk",
		}
		if !slices.Equal(got.Argv, []string{want, "-v"}) || !slices.Equal(got.Env, env) {
			t.Errorf("%s becomes %q with %q", typed, got.Argv, got.Env)
		}
	}
	if got := findDeveloperTools("").direct(Command{Argv: []string{"/usr/bin/gcc"}}); got.Argv[0] != "/usr/bin/gcc" || len(got.Env) > 0 {
		t.Errorf("with no tools it becomes %+v", got)
	}
}

// Each script stands in for a sandbox-exec that does not do its job.
func TestSeatbeltIsNotOfferedUnlessItIsSeenToWork(t *testing.T) {
	t.Setenv(CapVariable, "")
	var forbidden []string
	for _, d := range trials() {
		if !d.allowed {
			forbidden = append(forbidden, "could "+d.what)
		}
	}
	for script, want := range map[string]string{
		`while [ "$1" != -- ]; do shift; done; shift; exec "$@"`: strings.Join(forbidden, ", "),
		`echo "unbound variable" >&2; exit 65`:                   "did not run in it (exit code 65, signal 0) unbound variable",
		`exit 0`:                                                 "did not run",
		``:                                                       "no such file",
	} {
		belt := seatbelt{launcher: filepath.Join(t.TempDir(), "sandbox-exec"), system: systemPaths}
		if script != "" {
			check(t, os.WriteFile(belt.launcher, []byte("#!/bin/sh\n"+script+"\n"), 0o755))
		}
		mac := []backend{{"seatbelt", Seatbelt, "", belt.start}, {portableName, LimitsOnly, "", startPortable}}
		if _, err := openAmong(t.Context(), mac, Seatbelt); !errors.Is(err, ErrUnavailable) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", script, err, want)
		}
		s, err := openAmong(t.Context(), mac, Auto)
		check(t, err)
		if check(t, s.Close()); s.Level() != LimitsOnly || !strings.Contains(s.advice, want) {
			t.Errorf("%s: auto gives %s, because %q", script, s.Level(), s.advice)
		}
	}
}

// Landlock makes the same promises, so on Linux it shows that the proof can be passed.
func TestTheProofPassesInARealSandbox(t *testing.T) {
	t.Parallel()
	want := map[string]Level{"linux": Landlock, "darwin": Seatbelt}[runtime.GOOS]
	all := backends()
	b := all[slices.IndexFunc(all, func(b backend) bool { return b.level == want })]
	openBackend(t, b)
	check(t, prove(t.Context(), b))
}

func TestScratchThatBecameALinkIsNotFollowed(t *testing.T) {
	kept := writeSecret(t, filepath.Join(t.TempDir(), "file"))
	s := &scratch{path: filepath.Join(t.TempDir(), "scratch")}
	check(t, os.Symlink(filepath.Dir(kept), s.path))
	if err := s.reset(); err == nil {
		t.Error("a link was taken for the folder")
	}
	_, err := os.Stat(kept)
	check(t, err)
}
