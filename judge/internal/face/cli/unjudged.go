package cli

import (
	"os"
	"path/filepath"
	"slices"

	"chalkboard/judge/internal/assess/batch"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/library/icpc"
	"chalkboard/judge/internal/spec/problem"
)

// unjudged lists the code in no known language in the folders that `run` looks through.
func (a *app) unjudged(args []string, ref string) (skips []*engine.Skip) {
	if len(args) == 0 && ref != "" {
		args, ref = []string{ref}, ""
	} else if len(args) == 0 {
		args = []string{a.library.Shown("solutions")}
	}
	foreign := a.library
	foreign.IsSource = func(name string) bool { return !a.library.IsSource(name) && batch.LooksLikeCode(name) }
	for _, folder := range args {
		if _, missing := os.Stat(folder); a.library.Has(folder) && (missing != nil || ref == "") || icpc.Is(folder) {
			folder = a.library.Shown("solutions/" + filepath.Base(folder))
		}
		files, _ := foreign.SourcesIn(folder) // jobsOf reports a folder that cannot be read
		for _, file := range files {
			if slug, _ := a.library.SlugAndRole(file); !slices.ContainsFunc(skips, func(s *engine.Skip) bool { return s.Solution == file }) {
				skips = append(skips, &engine.Skip{Problem: slug, Solution: file, Role: problem.Candidate, Reason: batch.NoLanguage(file).What})
			}
		}
	}
	return skips
}

// addUnjudged adds such files to a run, and returns its exit code. One fails
// the run only if its problem had no other candidate.
func addUnjudged(run *engine.Run, skips []*engine.Skip) exitCode {
	code := exitOf(run)
	for _, skip := range skips {
		if !slices.ContainsFunc(run.Results, func(r *engine.Result) bool {
			return r.Role == problem.Candidate && (r.Problem == skip.Problem || skip.Problem == "")
		}) {
			code = exitCannotJudge
		}
	}
	run.Skipped = append(run.Skipped, skips...)
	return code
}
