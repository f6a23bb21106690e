package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
)

// slowCompilers times a save under watch against the toolchain's own compile and run.
func slowCompilers(b *bench) error {
	archive, err := txtar.ParseFile(filepath.Join(b.checkout, "judge", "bench", "testdata", "saves.txtar"))
	if err != nil {
		return err
	}
	files := map[string]string{}
	for _, f := range archive.Files {
		files[f.Name], err = string(f.Data), errors.Join(err, b.write(f.Name, string(f.Data)))
	}
	if err != nil {
		return err
	}
	const folder = "solutions/coin-change/"
	defer os.RemoveAll(b.path(folder))
	saving := func(extension string) (time.Duration, error) {
		return b.watching(folder+"solution"+extension, files["solution"+extension]+"//")
	}
	for _, l := range []struct {
		extension, tool, conda string
		times                  float64
	}{{".java", "javac", ".", 4}, {".kt", "kotlinc", "../libexec/kotlin/bin", 6}, {".cs", "dotnet", "../lib/dotnet", 4}} {
		name, tool := "solution"+l.extension, findTool(l.tool, l.conda)
		if tool == "" {
			b.row(name, "skipped: no "+l.tool, "", false)
			continue
		}
		plainly := []string{"sh", "-e", "own/" + l.tool + ".sh", tool}
		edited := func(file, source string, argv ...string) func() error {
			return func() error {
				return errors.Join(b.write(file, fmt.Sprintln(source, "//", time.Now().UnixNano())), b.runs(argv...)())
			}
		}
		times, err := race(3,
			edited("own/plain"+l.extension, files[name]+files["main"+l.extension], plainly...),
			edited(name, files[name], b.judge, "run", name, "--problem", "coin-change", "--samples"))
		if err != nil {
			return err
		}
		took, err := saving(l.extension)
		if err != nil {
			return err
		}
		b.row(name, faster(took, times[0], l.tool), fmt.Sprintf("at least %gx faster", l.times), ratio(times[0], took) >= l.times)
		b.row("  a fresh compiler", faster(took, times[1], "judge run"), "", false)
	}
	if findTool("node", ".") == "" {
		b.row("solution.ts", "skipped: no node", "", false)
		return nil
	}
	typed, err := saving(".ts")
	if err != nil {
		return err
	}
	plain, err := saving(".js")
	if err == nil {
		b.row("solution.ts", compared([]time.Duration{typed, plain}, "JavaScript"), "at most 1.2x", ratio(typed, plain) <= 1.2)
	}
	return err
}

// findTool looks on PATH, and first where conda keeps the tool, from the same folders.
func findTool(name, conda string) string {
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		for _, path := range []string{filepath.Join(dir, conda, name), filepath.Join(dir, name)} {
			if found, err := exec.LookPath(path); err == nil {
				return found
			}
		}
	}
	return ""
}
