package lang_test

import (
	"debug/elf"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestAToolThatHomebrewInstalledFindsItsLoader(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only there has Homebrew a loader of its own")
	}
	compiler, err := testBuilder.Toolchain(t.Context(), need(t, "c"))
	shell, failed := elf.Open("/bin/sh")
	if err = errors.Join(err, failed); err != nil {
		t.Fatal(err)
	}
	defer shell.Close()
	name, _ := io.ReadAll(shell.Section(".interp").Open())
	loader, err := os.ReadFile(strings.TrimRight(string(name), "\x00"))
	if err != nil {
		t.Fatal(err)
	}
	prefix := openDir(t)
	tool := filepath.Join(prefix, "Cellar/runHello/1/bin/runHello")
	mustWrite(t, prefix, "lib/ld.so", string(loader))
	mustWrite(t, prefix, "Cellar/runHello/1/bin/runHello.c", "int puts(const char *);\nint main(void) { puts(\"hello\"); }")
	if output, err := exec.Command(compiler.Path, tool+".c", "-o", tool, "-Wl,--dynamic-linker="+prefix+"/lib/ld.so").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	if err := testBuilder.Prove(t.Context(), override(t, "runHello", "runHello: {extensions: [.g], tools: ["+tool+"], run: '{tool}', hello: x}")); err != nil {
		t.Error(err)
	}
}

func TestAnOldDefaultGivesWayToANewerTool(t *testing.T) {
	dir := openDir(t)
	for name, version := range map[string]string{"tool": "1.9", "tool2": "2.0"} {
		mustWrite(t, dir, "bin/"+name, "#!/bin/sh\necho "+version)
	}
	t.Setenv("PATH", dir+"/bin")
	for than, want := range map[string]string{"^1": "2.0", "^0": "1.9"} {
		l := override(t, "x", "x: {extensions: [.x], tools: [tool], run: '{tool}', newer: {than: '"+than+"', tools: [tool3, tool2]}}")
		l.ID += than // so that neither answer is remembered for the other
		if got, err := testBuilder.Toolchain(t.Context(), l); err != nil || got.Version != want {
			t.Errorf("newer than %s: got %+v, %v", than, got, err)
		}
	}
}
