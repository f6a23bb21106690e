// Package probe builds a counter of steps into a copy of a solution, and reads
// what it reports. It knows nothing of running that copy.
package probe

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/scan"
)

// Recipe is a language's probe/probe.yaml.
type Recipe struct {
	Counts string  `yaml:"counts"` // what a step is, in words
	Holds  string  `yaml:"holds"`  // what memory is, in words
	Budget int64   `yaml:"budget"` // the steps that one run may take: about a tenth of a second
	Grain  float64 `yaml:"grain"`  // the bytes by which memory varies for no reason
	// Rank orders the languages whose reference a solution is compared with, from 1. Zero comes last.
	Rank   int            `yaml:"rank"`
	Unseen *regexp.Regexp `yaml:"unseen"` // matches a use of a library whose log factor the probe cannot count

	Files        []string   `yaml:"files"`
	Main         string     `yaml:"main"` // takes over as the entry file
	Flags        lang.Words `yaml:"flags"`
	ProgramFlags lang.Words `yaml:"program_flags"` // added for a whole program
	Env          []string   `yaml:"env"`
	Trailer      string     `yaml:"trailer"` // is appended to the entry file

	Tally Tally `yaml:"tally"`

	// These change the user's file.
	Tick   string         `yaml:"tick"`
	Body   *regexp.Regexp `yaml:"body"` // ends where a function's body opens; its group is the parenthesis before
	Edits  []scan.Edit    `yaml:"edits"`
	Append string         `yaml:"append"` // a file
}

// Tally is how a language counts for a verdict. That count is of the largest
// inputs, so it must be quick, and mean the same in every language.
type Tally struct {
	Flags   lang.Words `yaml:"flags"`    // in place of the recipe's
	PerStep float64    `yaml:"per_step"` // what is counted in one round of a loop; 1 unless given

	// A fast solution's case takes no more CPU time than these add up to, beyond
	// what starting takes. Without them, the language is judged by the clock alone.
	Case time.Duration `yaml:"case"`
	Byte time.Duration `yaml:"byte"` // of input and output
	Step time.Duration `yaml:"step"` // of the best known solution
}

// Purpose says what a probe is built for.
type Purpose string

// The purposes.
const (
	ForGrowth  Purpose = "growth" // the algorithm as written, with its memory
	ForVerdict Purpose = "tally"
)

// For returns a language's recipe. One that counts nothing is empty.
func For(l *lang.Language) (*Recipe, error) { return lang.Part[Recipe](l, "probe/probe.yaml") }

// Rank orders the languages whose reference a solution is compared with, lowest first.
func Rank(l *lang.Language) int {
	r, _ := For(l) // a broken one comes last
	return cmp.Or(r.Rank, math.MaxInt32)
}

// rewrite returns the user's file with calls of the probe in it.
func (r *Recipe) rewrite(l *lang.Language, source []byte) ([]byte, error) {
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
	s.Apply(r.Edits...)
	if r.Append == "" {
		return s.Text, nil
	}
	more, err := l.ReadFile("probe/" + r.Append)
	return append(s.Text, more...), err
}

// Copy is a solution with a probe in it, ready to be built.
type Copy struct {
	Sources lang.Sources
	Options lang.Options

	env []string
}

// Insert returns a copy of a solution's sources with the probe in it.
func (r *Recipe) Insert(l *lang.Language, sources lang.Sources, as driver.Mode, purpose Purpose) (*Copy, error) {
	own := slices.IndexFunc(sources.Files, func(f lang.File) bool { return f.Shown != "" })
	c := &Copy{Sources: lang.Sources{Main: cmp.Or(r.Main, sources.Main)}}
	counted, err := r.rewrite(l, sources.Files[own].Data)
	if err != nil {
		return nil, err
	}
	for i, file := range sources.Files {
		if i == own {
			file.Data = counted
		} else if file.Shown == "" {
			// A driver that evaluates the solution holds it as a string.
			file.Data = bytes.Replace(driver.WithProbeCalls(file.Data), quoted(sources.Files[own].Data), quoted(counted), 1)
		}
		if file.Path == sources.Main {
			file.Data = slices.Concat(file.Data, []byte(r.Trailer))
		}
		c.Sources.Files = append(c.Sources.Files, file)
	}
	var whole lang.Words
	if as == driver.Program {
		whole = r.ProgramFlags
	}
	if purpose == ForVerdict && r.Tally.Flags != nil {
		c.Options.Counting = slices.Concat(r.Tally.Flags, whole)
	} else {
		c.Options.Flags = slices.Concat(r.Flags, whole)
	}
	c.env = append(slices.Clip(r.Env), "CHALKBOARD_ENTRY="+sources.Main, "CHALKBOARD_AS="+string(as), "CHALKBOARD_FOR="+string(purpose))
	files, err := l.Stage("probe", r.Files...)
	c.Sources.Files = append(c.Sources.Files, files...)
	return c, err
}

// Env returns the environment of a run of the built copy, which stops past so many steps.
func (c *Copy) Env(built *lang.Program, steps int64) []string {
	env := []string{fmt.Sprint("CHALKBOARD_STEPS=", steps)}
	for _, variable := range c.env {
		env = append(env, strings.ReplaceAll(variable, "{dir}", built.Dir))
	}
	return env
}

func quoted(text []byte) []byte {
	literal, _ := json.Marshal(string(text)) // any string will do
	return literal
}
