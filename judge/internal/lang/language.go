// Package lang describes languages as rows of data, finds their toolchains,
// and builds sources into cached programs. It knows nothing of problems, cases
// or verdicts.
package lang

import (
	"path/filepath"
	"slices"
	"strings"

	"chalkboard/judge/internal/fault"
)

// Language is one row of languages.yaml.
type Language struct {
	ID         string   `yaml:"-"`
	Name       string   `yaml:"name"`
	Aliases    []string `yaml:"aliases"`
	Extensions []string `yaml:"extensions"` // with their dots; the first is the usual one
	TimeFactor float64  `yaml:"time_factor"`
	Install    string   `yaml:"install"` // what to do when the toolchain is missing
	Recipe     `yaml:",inline"`
	Adapted    bool `yaml:"-"` // the workspace changed how it is built or run

	Changed []string `yaml:"-"` // the keys that the workspace set
}

// Recipe says how a language is built and run. Its words may hold {placeholders}.
type Recipe struct {
	Tools         Words    `yaml:"tools"` // the first one found is used
	Read          []string `yaml:"read"`  // more paths that the toolchain needs
	Compile       Words    `yaml:"compile"`
	Link          Words    `yaml:"link"`
	Flags         Words    `yaml:"flags"`
	Prefer        []Words  `yaml:"prefer"` // sets of flags; the first that works here is added
	Run           Words    `yaml:"run"`
	RunFlags      Words    `yaml:"run_flags"`
	Env           []string `yaml:"env"`
	DebugFlags    Words    `yaml:"debug_flags"`
	DebugPrefer   []Words  `yaml:"debug_prefer"`
	DebugRunFlags Words    `yaml:"debug_run_flags"`
	DebugEnv      []string `yaml:"debug_env"`
	OverheadMiB   int      `yaml:"overhead_mib"` // what the runtime needs beside its heap
	OutOfMemory   []string `yaml:"out_of_memory"`
	Hello         string   `yaml:"hello"` // a program that prints "hello"
}

// Registry holds the known languages.
type Registry struct {
	languages []*Language
}

// All returns the languages: the built-in ones, then the workspace's.
func (r *Registry) All() []*Language { return slices.Clone(r.languages) }

// Named finds a language by its ID, name or an alias, in any case.
func (r *Registry) Named(name string) (*Language, error) {
	var ids []string
	for _, l := range r.languages {
		if strings.EqualFold(name, l.ID) {
			return l, nil
		}
		ids = append(ids, l.ID)
	}
	for _, l := range r.languages {
		if strings.EqualFold(name, l.Name) || containsFold(l.Aliases, name) {
			return l, nil
		}
	}
	return nil, fault.Input("unknown language %q", name).
		Hintf("the languages are %s", strings.Join(ids, ", ")).Suggest(name, ids)
}

// ForFile finds the language of a file by its extension, in any case. A
// workspace's language wins over a built-in one.
func (r *Registry) ForFile(path string) (*Language, bool) {
	for _, l := range slices.Backward(r.languages) {
		if l.owns(path) {
			return l, true
		}
	}
	return nil, false
}

func (l *Language) owns(path string) bool {
	return containsFold(l.Extensions, filepath.Ext(path))
}

func containsFold(list []string, word string) bool {
	return slices.ContainsFunc(list, func(s string) bool { return strings.EqualFold(s, word) })
}
