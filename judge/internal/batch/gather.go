// Package batch serves an interviewer: it turns a folder of strangers' files
// into jobs, ranks the results, and packs what a candidate is given. It runs
// nothing, and knows nothing of a learner's history.
package batch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/workspace"
)

const (
	// MaxOverruns bounds what a solution costs that never ends: after this many
	// cases past a limit, the rest are not run.
	MaxOverruns = 5
	maxDepth    = 8
)

// Is reports whether a path is a folder of submissions, not of the user's own work.
func Is(library problem.Library, path string) bool {
	info, err := os.Stat(library.Abs(path))
	name, inside := library.Name(path)
	top, _, _ := strings.Cut(name, "/")
	return err == nil && info.IsDir() && (!inside || top != "solutions" && top != "problems")
}

// Options returns how a batch is judged: cold, and on past a failure. Asking to
// keep going lifts the bound on overruns.
func Options(asked engine.Options) engine.Options {
	if !asked.KeepGoing {
		asked.MaxOverruns = MaxOverruns
	}
	asked.Cold, asked.KeepGoing = true, true
	return asked
}

// Batch is the files found so far: a job for each, or the reason for none.
type Batch struct {
	Library problem.Library
	Problem string
	Options engine.Options

	Jobs    []engine.Job
	Skipped []*engine.Skip
	seen    map[string]bool
}

// Add takes a file, or a folder and those below it.
func (b *Batch) Add(path string) error {
	path = filepath.Clean(path)
	root, err := filepath.EvalSymlinks(b.Library.Abs(path))
	if err != nil {
		return fault.Input("no such file or folder").At(path, 0)
	}
	if info, err := os.Stat(root); err == nil && info.IsDir() {
		b.addFolder(root, path, 0)
	} else {
		b.addFile(filepath.Dir(root), path)
	}
	return nil
}

func (b *Batch) addFolder(root, folder string, depth int) {
	if !b.admit(root, folder) {
		return
	}
	if depth > maxDepth {
		b.skip(folder, fault.Input("folders nest more than %d deep", maxDepth))
		return
	}
	files, folders, err := workspace.ListDir(b.Library.Abs(folder))
	if err != nil {
		b.skip(folder, err)
	}
	for _, name := range files {
		if b.Library.IsSource(name) || !isNote(name) {
			b.addFile(root, filepath.Join(folder, name))
		}
	}
	for _, name := range folders {
		b.addFolder(root, filepath.Join(folder, name), depth+1)
	}
}

func (b *Batch) addFile(root, file string) {
	if !b.admit(root, file) {
		return
	}
	if !b.Library.IsSource(file) {
		b.skip(file, NoLanguage(file))
		return
	}
	source, err := workspace.ReadFile(b.Library.Abs(file), file, problem.MaxSource)
	if err != nil {
		b.skip(file, err)
		return
	}
	solution := problem.Solution{Path: file, Role: problem.Candidate, Source: source}
	b.Jobs = append(b.Jobs, engine.Job{Problem: b.Problem, Solution: solution, Options: b.Options})
}

// admit takes each file and folder once. A link out of the folder could pass
// off a reference as a submission, or quote a private file in a compile error.
func (b *Batch) admit(root, path string) bool {
	real, err := filepath.EvalSymlinks(b.Library.Abs(path))
	if err != nil {
		b.skip(path, err)
		return false
	}
	if below, err := filepath.Rel(root, real); err != nil || !filepath.IsLocal(below) {
		b.skip(path, errors.New("it is a link that leads out of the folder"))
		return false
	}
	if b.seen == nil {
		b.seen = map[string]bool{}
	}
	// Two names for one file are two submissions; two for one folder may be a loop.
	if info, err := os.Stat(real); err != nil || !info.IsDir() {
		real = b.Library.Abs(path)
	}
	defer func() { b.seen[real] = true }()
	return !b.seen[real]
}

func (b *Batch) skip(path string, why error) {
	reason := why.Error()
	if f, ok := errors.AsType[*fault.Error](why); ok {
		reason = f.What
	} else if f, ok := errors.AsType[*fs.PathError](why); ok {
		reason = f.Err.Error()
	}
	b.Skipped = append(b.Skipped, &engine.Skip{Problem: b.Problem, Solution: path, Role: problem.Candidate, Reason: reason})
}

// NoLanguage says why a file of an unknown kind is not judged.
func NoLanguage(file string) *fault.Error {
	return fault.Input("no language has the extension %q", filepath.Ext(file))
}

// LooksLikeCode tells, in a user's own folder, a solution from a note and from
// what building or editing one leaves behind.
func LooksLikeCode(name string) bool {
	leftovers := strings.Fields(".bak .orig .old .tmp .swp .exe .obj .pdb .so .jar .gch .d .h .hpp .iml .zip")
	extension := strings.ToLower(filepath.Ext(name))
	return extension != "" && !isNote(name) && !slices.Contains(leftovers, extension)
}

// isNote tells what comes along with submissions from code in a language that
// we lack, whose author must not drop out of the table unseen.
func isNote(name string) bool {
	notes := ".md .txt .pdf .doc .docx .rtf .png .jpg .html .csv .json .xml .yaml .yml .toml .lock .mod .sum .log .in .out .ans .o .class .pyc"
	return slices.Contains(strings.Fields(notes), strings.ToLower(filepath.Ext(name))) ||
		slices.Contains([]string{"readme", "license", "makefile", "notes"}, strings.ToLower(name))
}
