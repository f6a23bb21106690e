package growth

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"chalkboard/judge/internal/driver"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/lang"
)

// A probe is code built into a copy of the solution. It measures from the call
// to the return, or a whole program from start to end, and writes one line to
// stderr:
//
//	chalkboard-probe STEPS CHARGED NANOSECONDS BYTES
//
// CHARGED is the cost put on library calls, and a figure is -1 where it is not
// known. Past $CHALKBOARD_STEPS steps it writes "chalkboard-probe over" and
// exits. A limit of 0 asks for the time alone, with the least disturbance.
// Probes read the thread's clock: under a CPU limit, Linux advances the
// process's only at each timer tick.
//
//go:embed probes/chalkboard_*
var probes embed.FS

const probeMark = "\nchalkboard-probe "

// recipe says how one language is probed.
type recipe struct {
	counts  string  // what a step is, in words
	holds   string  // what memory is, in words
	budget  int64   // the steps that one run is worth: about a tenth of a second
	grain   float64 // the bytes by which memory varies for no reason
	files   []string
	flags   []string
	env     []string
	unseen  string // matches the use of a library whose logarithm nothing charges for
	trailer string // is appended to the entry file
	// rewrite changes the user's file.
	rewrite func([]byte) ([]byte, error)
	main    string // takes over as the entry file
}

func recipeFor(language string, as driver.Mode) (recipe, bool) {
	switch language {
	case "c", "cpp":
		r := recipe{
			counts: "basic blocks", holds: "peak heap and stack", budget: 15e6, grain: 64,
			files: []string{"chalkboard_probe.c", "chalkboard_probe.h"},
			// Without optimisation, what is counted is the algorithm as written.
			flags: strings.Fields("-O0 -w -fsanitize-coverage=trace-pc -include chalkboard_probe.h -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=0"),
			env:   []string{"GLIBC_TUNABLES=glibc.malloc.tcache_count=0"}, // or freed blocks still count
		}
		if language == "c" {
			r.flags = append(r.flags, "-Dmemcpy=cb_memcpy", "-Dmemmove=cb_memmove", "-Dmemset=cb_memset", "-Dstrlen=cb_strlen")
		}
		if as == driver.Program {
			r.flags = append(r.flags, "-DCHALKBOARD_WHOLE")
		}
		return r, true
	case "go":
		return recipe{
			counts: "loop rounds, calls and library work", holds: "peak live heap and stack", budget: 5e6, grain: 160,
			files: []string{"chalkboard_probe.go.txt"}, rewrite: countGo,
		}, true
	case "python":
		return recipe{
			counts: "loop rounds, calls and built-in work", holds: "peak heap and stack", budget: 250e3, grain: 320, unseen: `Sorted(?:List|Dict|Set)|PriorityQueue|numpy`,
			files: []string{"chalkboard_probe.py", "chalkboard_charges.py", "chalkboard_rewrite.py"}, main: "chalkboard_probe.py",
		}, true
	case "rust":
		r := recipe{
			counts: "basic blocks", holds: "peak heap and stack", budget: 30e6, grain: 64,
			files: []string{"chalkboard_probe.rs"}, trailer: "\nmod chalkboard_probe;\n",
			flags: strings.Fields("-C opt-level=0 -C debug-assertions=off -C passes=sancov-module " +
				"-C llvm-args=-sanitizer-coverage-level=3 -C llvm-args=-sanitizer-coverage-trace-pc"),
		}
		if as == driver.Program {
			r.flags = append(r.flags, "--cfg", "chalkboard_whole")
		}
		return r, true
	case "java":
		return recipe{counts: "loop rounds, calls and library work", budget: 5e6, rewrite: countJava}, true
	case "javascript":
		return recipe{
			counts: "loop rounds, calls and built-in work", budget: 5e6, unseen: `PriorityQueue|(?:Min|Max)Heap|_\.sort`,
			files: []string{"chalkboard_probe.cjs"}, rewrite: countJavaScript,
			env: []string{`NODE_OPTIONS=--require "{dir}/chalkboard_probe.cjs"`},
		}, true
	}
	return recipe{}, false
}

// build returns a copy of the solution with the probe in it.
func (r *recipe) build(ctx context.Context, plain *engine.Runner) (*engine.Runner, error) {
	sources, err := plain.Sources()
	if err != nil {
		return nil, err
	}
	own := sources.Files[slices.IndexFunc(sources.Files, func(f lang.File) bool { return f.Shown != "" })]
	counted := own.Data
	if r.rewrite != nil {
		if counted, err = r.rewrite(own.Data); err != nil {
			return nil, err
		}
	}
	for i := range sources.Files {
		file := &sources.Files[i]
		if file.Shown != "" {
			file.Data = counted
		} else {
			// A driver that evaluates the solution holds it as a string.
			file.Data = bytes.Replace(driver.WithProbeCalls(file.Data), quoted(own.Data), quoted(counted), 1)
		}
		if file.Path == sources.Main {
			file.Data = slices.Concat(file.Data, []byte(r.trailer))
		}
	}
	for _, name := range r.files {
		data, err := probes.ReadFile("probes/" + name)
		if err != nil {
			return nil, err
		}
		sources.Files = append(sources.Files, lang.File{Path: strings.TrimSuffix(name, ".txt"), Data: data})
	}
	r.env = append(slices.Clip(r.env), "CHALKBOARD_ENTRY="+sources.Main, "CHALKBOARD_AS="+string(plain.As))
	if r.main != "" {
		sources.Main = r.main
	}
	probed, err := plain.Variant(ctx, sources, lang.Options{Flags: r.flags})
	for i := 0; err == nil && i < len(r.env); i++ {
		r.env[i] = strings.ReplaceAll(r.env[i], "{dir}", probed.Program.Dir)
	}
	return probed, err
}

func quoted(text []byte) []byte {
	literal, _ := json.Marshal(string(text)) // any string will do
	return literal
}

var errOver = errors.New("it took more steps than one run may")

// readProbe fills in a sample from a run's stderr.
func readProbe(stderr string, s *sample) error {
	at := strings.LastIndex(stderr, probeMark)
	if at < 0 {
		return errors.New("the probe wrote no report")
	}
	line := stderr[at+len(probeMark):]
	if strings.HasPrefix(line, "over") {
		return errOver
	}
	_, err := fmt.Sscan(line, &s.steps, &s.charged, &s.own, &s.bytes)
	if s.own < 0 {
		s.own = s.process
	}
	return err
}
