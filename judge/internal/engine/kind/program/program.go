// Package program is the plainest kind: a whole program that reads a case on
// stdin and prints its answer. Every other kind builds on it.
package program

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"chalkboard/judge/internal/engine/kind"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/casefile"
	"chalkboard/judge/internal/spec/problem"
)

type program struct{ kind.Subject }

// New implements kind.Maker. It applies to every solution.
func New(s kind.Subject, _ kind.Kind) (kind.Kind, error) { return program{s}, nil }

func (p program) Traits() kind.Traits {
	// A loaded runtime knows a program as one file.
	return kind.Traits{As: driver.Program, Refusal: p.Solution.Lacks, ColdOnly: len(p.Solution.Files) > 0}
}

func (p program) TimeLimit(context.Context, kind.Stopwatch) (problem.TimeLimit, error) {
	cpu, _, _ := p.Problem.Limits()
	return problem.TimeLimit{Limit: cpu}, nil
}

func (p program) Sources() (lang.Sources, error) {
	return Stage(p.Language, p.Solution, len(p.Solution.Files) > 0), nil
}

func (program) Reword(output string) string               { return output }
func (program) Open(context.Context, kind.Workshop) error { return nil }
func (program) Close()                                    {}

// Command starts a solution that came with other files among them.
func (p program) Command(built *lang.Program, limits sandbox.Limits) sandbox.Command {
	command := built.Command(limits)
	if len(p.Solution.Files) > 0 {
		command.Dir = built.Dir
	}
	return command
}

func (program) Exchange(input casefile.Data, _ sandbox.Limits, run func(casefile.Data) (kind.Execution, error)) (kind.Execution, error) {
	return run(input)
}

func (program) Run(ctx context.Context, on kind.Machine, _ *casefile.Case, input casefile.Data) (kind.Execution, error) {
	return on.Run(ctx, input)
}

func (p program) Judge(ctx context.Context, c *casefile.Case, input casefile.Data, x kind.Execution) (kind.Ruling, error) {
	difference, err := p.Problem.CheckOutput(ctx, c, input, x.Stdout)
	return kind.Ruling{Difference: difference}, err
}

// Stage lays out a program with the other files of its folder. keepName is for
// one that other files know by its own name; only some compilers insist on another.
func Stage(language *lang.Language, s problem.Solution, keepName bool) lang.Sources {
	sources := language.Single(s.Path, s.Source)
	if keepName && (s.Entry != "" || language.Hooks.Stage == nil) {
		sources.Main = cmp.Or(s.Entry, filepath.Base(s.Path))
		sources.Files[0].Path = sources.Main
	}
	sources.Files = append(sources.Files, Others(s)...)
	return sources
}

// Others returns the rest of a solution's folder.
func Others(s problem.Solution) (files []lang.File) {
	for _, f := range s.Files {
		files = append(files, lang.File{Path: f.Path, Data: f.Data, Shown: strings.TrimSuffix(s.Path, s.Entry) + f.Path})
	}
	return files
}
