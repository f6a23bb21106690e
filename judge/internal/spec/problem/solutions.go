package problem

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
)

// SlugAndRole says which problem a path belongs to by where it sits, and in what
// role. The slug is "" for a path that sits nowhere special.
func (l Library) SlugAndRole(file string) (slug string, role Role) {
	name, inside := l.Name(file)
	parts := strings.Split(name, "/")
	switch {
	case !inside || len(parts) < 3:
	case parts[0] == "solutions":
		return parts[1], Candidate
	case parts[0] == "problems" && len(parts) == 4:
		if role := Role(parts[2]); role == Reference || role == Oracle || role == Flawed {
			return parts[1], role
		}
	}
	return "", Candidate
}

// ReadSolution reads a file that the user named. It may be an embedded one.
func (l Library) ReadSolution(file string) (Solution, error) {
	s := Solution{Path: filepath.Clean(file)}
	_, s.Role = l.SlugAndRole(file)
	var err error
	if name, inside := l.Name(file); inside {
		s.Path = l.Shown(name)
		s.Source, err = l.Read(name, MaxSource)
	} else {
		s.Source, err = workspace.ReadFile(l.Abs(file), s.Path, MaxSource)
	}
	if errors.Is(err, fs.ErrNotExist) {
		files, _, _ := workspace.ListDir(filepath.Dir(l.Abs(file))) // only for the suggestion
		err = fault.Input("no such file").At(file, 0).Suggest(filepath.Base(file), files)
	}
	return s, err
}

// SourcesIn lists the solutions in a folder and the folders below it.
func (l Library) SourcesIn(folder string) ([]string, error) { return l.sourcesIn(folder, 0) }

func (l Library) sourcesIn(folder string, depth int) ([]string, error) {
	const maxDepth = 8 // also ends a loop of symbolic links
	if depth > maxDepth {
		return nil, fault.Input("folders nest more than %d deep", maxDepth).At(folder, 0)
	}
	files, folders, err := workspace.ListDir(l.Abs(folder))
	var sources []string
	for _, name := range files {
		if l.IsSource(name) {
			sources = append(sources, filepath.Join(folder, name))
		}
	}
	for i := 0; err == nil && i < len(folders); i++ {
		var below []string
		below, err = l.sourcesIn(filepath.Join(folder, folders[i]), depth+1)
		sources = append(sources, below...)
	}
	return sources, err
}

// Candidates lists the user's own solutions to a problem.
func (l Library) Candidates(slug string) ([]string, error) {
	return l.SourcesIn(l.Shown(path.Join("solutions", slug)))
}
