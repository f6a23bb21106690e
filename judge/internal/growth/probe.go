package growth

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chalkboard/judge/internal/driver"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/scan"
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
const probeMark = "\nchalkboard-probe "

// recipe is a language's probe/probe.yaml.
type recipe struct {
	Counts string  `yaml:"counts"` // what a step is, in words
	Holds  string  `yaml:"holds"`  // what memory is, in words
	Budget int64   `yaml:"budget"` // the steps that one run is worth: about a tenth of a second
	Grain  float64 `yaml:"grain"`  // the bytes by which memory varies for no reason
	// Rank orders the languages that may stand in as a yardstick, from 1. Zero comes last.
	Rank   int            `yaml:"rank"`
	Unseen *regexp.Regexp `yaml:"unseen"` // a library whose logarithm nothing charges for

	Files        []string   `yaml:"files"`
	Main         string     `yaml:"main"` // takes over as the entry file
	Flags        lang.Words `yaml:"flags"`
	ProgramFlags lang.Words `yaml:"program_flags"` // added for a whole program
	Env          []string   `yaml:"env"`
	Trailer      string     `yaml:"trailer"` // is appended to the entry file

	// These change the user's file.
	Tick   string         `yaml:"tick"`
	Body   *regexp.Regexp `yaml:"body"` // ends where a function's body opens; its group is the parenthesis before
	Edits  []scan.Edit    `yaml:"edits"`
	Append string         `yaml:"append"` // a file
}

// recipeFor returns a copy of a language's recipe. One that counts nothing is empty.
func recipeFor(l *lang.Language) (recipe, error) {
	r, err := lang.Part[recipe](l, "probe/probe.yaml")
	return *r, err
}

// rewrite returns the user's file with calls of the probe in it.
func (r *recipe) rewrite(l *lang.Language, source []byte) ([]byte, error) {
	s, err := driver.Scan(l, source)
	if err != nil {
		return nil, err
	}
	if r.Tick != "" && r.Body != nil {
		countSteps(s, r.Tick, r.Body)
	}
	if l.Hooks.Count != nil {
		if err := l.Hooks.Count(s); err != nil {
			return nil, err
		}
	}
	s.Commit()
	if s.Apply(r.Edits...); r.Append == "" {
		return s.Text, nil
	}
	more, err := l.ReadFile("probe/" + r.Append)
	return append(s.Text, more...), err
}

// build returns a copy of the solution with the probe in it.
func (r *recipe) build(ctx context.Context, plain *engine.Runner) (*engine.Runner, error) {
	sources, err := plain.Sources()
	if err != nil {
		return nil, err
	}
	own := sources.Files[slices.IndexFunc(sources.Files, func(f lang.File) bool { return f.Shown != "" })]
	counted, err := r.rewrite(plain.Language, own.Data)
	if err != nil {
		return nil, err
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
			file.Data = slices.Concat(file.Data, []byte(r.Trailer))
		}
	}
	files, err := plain.Language.Stage("probe", r.Files...)
	if err != nil {
		return nil, err
	}
	if sources.Files = append(sources.Files, files...); plain.As == driver.Program {
		r.Flags = slices.Concat(r.Flags, r.ProgramFlags)
	}
	r.Env = append(slices.Clip(r.Env), "CHALKBOARD_ENTRY="+sources.Main, "CHALKBOARD_AS="+string(plain.As))
	if r.Main != "" {
		sources.Main = r.Main
	}
	probed, err := plain.Variant(ctx, sources, lang.Options{Flags: r.Flags})
	for i := 0; err == nil && i < len(r.Env); i++ {
		r.Env[i] = strings.ReplaceAll(r.Env[i], "{dir}", probed.Program.Dir)
	}
	return probed, err
}

func quoted(text []byte) []byte {
	literal, _ := json.Marshal(string(text)) // any string will do
	return literal
}

var errOver = errors.New("it took more steps than one run may")

// readProbe fills in a sample from a run's stderr, which holds a report for each process.
func readProbe(stderr string, s *sample) error {
	reports := strings.Split(stderr, probeMark)[1:]
	if len(reports) == 0 {
		return errors.New("the probe wrote no report")
	}
	s.own, s.bytes = 0, -1
	for _, line := range reports {
		var one sample
		if strings.HasPrefix(line, "over") {
			return errOver
		} else if _, err := fmt.Sscan(line, &one.steps, &one.charged, &one.own, &one.bytes); err != nil {
			return err
		}
		s.steps, s.charged, s.own, s.bytes = s.steps+one.steps, s.charged+one.charged, s.own+one.own, max(s.bytes, one.bytes)
	}
	if s.own < 0 {
		s.own = s.process
	}
	return nil
}
