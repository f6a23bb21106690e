package engine

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/run/sandbox"
	"chalkboard/judge/internal/spec/problem"
)

// languageOf is LanguageOf for a solution whose problem may name its language.
func (e *Engine) languageOf(s problem.Solution) (*lang.Language, error) {
	switch {
	case s.Lacks != "":
		return &lang.Language{TimeFactor: 1}, nil // it is skipped before anything is built
	case s.Claim.Language != "":
		return e.Languages.Named(s.Claim.Language)
	}
	return LanguageOf(e.Languages, s.Path)
}

// stage lays out a whole program with the other files of its folder, and over
// them the files that its problem includes, one of which may be the entry.
func stage(language *lang.Language, s problem.Solution, included []problem.File) lang.Sources {
	sources := language.Single(s.Path, s.Source)
	if len(s.Files)+len(included) == 0 {
		return sources
	}
	// Other files know this one by its own name. Only some compilers insist on another.
	if s.Entry != "" || language.Hooks.Stage == nil {
		sources.Main = cmp.Or(s.Entry, filepath.Base(s.Path))
		sources.Files[0].Path = sources.Main
	}
	sources.Files = append(sources.Files, othersOf(s)...)
	for _, f := range included {
		sources.Files = slices.DeleteFunc(sources.Files, func(own lang.File) bool { return own.Path == f.Path })
		if sources.Files = append(sources.Files, lang.File{Path: f.Path, Data: f.Data}); language.IsEntry(f.Path) {
			sources.Main = f.Path
		}
	}
	return sources
}

// othersOf returns the rest of a solution's folder.
func othersOf(s problem.Solution) (files []lang.File) {
	for _, f := range s.Files {
		files = append(files, lang.File{Path: f.Path, Data: f.Data, Shown: strings.TrimSuffix(s.Path, s.Entry) + f.Path})
	}
	return files
}

// command starts the solution. One that came with other files starts among them.
func (r *Runner) command(limits sandbox.Limits) sandbox.Command {
	command := r.Program.Command(limits)
	if len(r.solution.Files)+len(r.Problem.IncludedFor(r.Language.ID)) > 0 {
		command.Dir = r.Program.Dir
	}
	return command
}
