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
		extension, tool, plainly string
		times                    float64
	}{
		{".java", "javac", "javac plain.java && java Main", 4},
		{".kt", "kotlinc", "kotlinc plain.kt -d out && kotlin -cp out PlainKt", 6},
		{".cs", "dotnet", "DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 " +
			"dotnet run --disable-build-servers", 4},
	} {
		name := "solution" + l.extension
		if _, err := exec.LookPath(l.tool); err != nil {
			b.row(name, "skipped: no "+l.tool, "", false)
			continue
		}
		edited := func(file, source string, argv ...string) func() error {
			return func() error {
				return errors.Join(b.write(file, fmt.Sprintln(source, "//", time.Now().UnixNano())), b.runs(argv...)())
			}
		}
		times, err := race(3,
			edited("plain/plain"+l.extension, files[name]+files["main"+l.extension], "sh", "-c", "cd plain && "+l.plainly),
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
