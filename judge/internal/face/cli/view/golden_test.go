package view

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chalkboard/judge/internal/analyse/growth"
	"chalkboard/judge/internal/analyse/stress"
	"chalkboard/judge/internal/analyse/trace"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/face/report"
	"chalkboard/judge/internal/face/report/ranking"
	"chalkboard/judge/internal/library/verify"
	"chalkboard/judge/internal/spec/problem"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// given reads a document that a command printed. A key that is no longer known fails the test.
func given[T any](t *testing.T, name string) *T {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "given", name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	decoder, into := json.NewDecoder(bytes.NewReader(data)), new(T)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return into
}

func TestGolden(t *testing.T) {
	run := given[engine.Run](t, "run")
	// What a learner sees: one accepted Python function, on a problem that is fully tested.
	right := *run.Results[slices.IndexFunc(run.Results, func(r *engine.Result) bool { return r.Start == engine.Warm })]
	right.Tested, right.Ratio = problem.InFull, 0
	alone := &engine.Run{Sandbox: run.Sandbox, Results: []*engine.Result{&right}}
	text := func(colour bool, show func(Printer)) func(io.Writer) error {
		return func(w io.Writer) error {
			show(Printer{&report.Printer{Writer: w, Colour: colour, Width: 100}})
			return nil
		}
	}
	for name, write := range map[string]func(io.Writer) error{
		"run.json":    func(w io.Writer) error { return report.JSON(w, run) },
		"run.xml":     func(w io.Writer) error { return report.JUnit(w, run) },
		"run.csv":     func(w io.Writer) error { return ranking.Write(report.NewPrinter(w), run, "csv") },
		"run.md":      func(w io.Writer) error { return ranking.Write(report.NewPrinter(w), run, "markdown") },
		"run.html":    func(w io.Writer) error { return ranking.Write(report.NewPrinter(w), run, "html") },
		"run.txt":     text(false, func(p Printer) { p.Run(run) }),
		"run.ansi":    text(true, func(p Printer) { p.Run(run) }),
		"alone.txt":   text(false, func(p Printer) { p.Run(alone) }),
		"ranking.txt": func(w io.Writer) error { return ranking.Write(report.NewPrinter(w), run, "text") },
		"stress.txt":  text(false, func(p Printer) { p.Stress(given[stress.Report](t, "stress")) }),
		"growth.txt":  text(false, func(p Printer) { p.Growth(given[growth.Report](t, "growth")) }),
		"trace.txt":   text(false, func(p Printer) { p.Trace(given[trace.Trace](t, "trace")) }),
		"verify.txt":  text(false, func(p Printer) { p.Verification(given[verify.Report](t, "verify")) }),
		"doctor.txt":  text(false, func(p Printer) { p.Diagnosis(*given[Diagnosis](t, "doctor")) }),
	} {
		var got bytes.Buffer
		if err := write(&got); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		golden := filepath.Join("testdata", "golden", name)
		if *update {
			if err := os.WriteFile(golden, got.Bytes(), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(golden)
		if diff := cmp.Diff(string(want), got.String()); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s\nIf the change is meant: go test ./judge/internal/face/cli/view -run Golden -update", name, err, diff)
		}
	}
}
