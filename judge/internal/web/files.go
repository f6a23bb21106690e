package web

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/google/renameio/v2"

	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/history"
	"chalkboard/judge/internal/problem"
	"chalkboard/judge/internal/workspace"
)

// solutionFile is the learner's file for one problem and language.
type solutionFile struct {
	problem  *problem.Problem
	language *lang.Language
	name     string // in the workspace
	path     string
}

// fileState is a file as the editor sees it.
type fileState struct {
	Name     string `json:"name"`
	Source   string `json:"source"`   // the starter, if there is no file
	Revision string `json:"revision"` // "" if there is no file
	Starter  string `json:"starter"`
	Kept     string `json:"kept,omitempty"` // where the text that a save replaced now is

	raw []byte
}

// conflict says that a file is no longer the one that a save was based on.
type conflict struct{ file *fileState }

func (c *conflict) Error() string { return c.file.Name + " was changed outside the page" }

// locate finds the file, and refuses one that a link leads out of the workspace.
func (s *Server) locate(r *http.Request, languageName string) (*solutionFile, error) {
	p, err := s.outline(r)
	if err != nil {
		return nil, err
	}
	language, err := s.Engine.Languages.Named(languageName)
	if err != nil {
		return nil, err
	}
	library, name := s.Coach.Library, practice.SolutionName(p.Slug, language)
	for _, part := range []string{"solutions", path.Dir(name), practice.EarlierFolder(name), name} {
		target, err := filepath.EvalSymlinks(library.Path(part))
		if _, inside := library.Name(target); err == nil && !inside {
			return nil, refusal{http.StatusForbidden, part + " is a link that leads out of the workspace"}
		}
	}
	f := &solutionFile{p, language, name, library.Path(name)}
	if target, err := filepath.EvalSymlinks(f.path); err == nil {
		f.path = target // a save goes through a link, and does not replace it
	}
	return f, nil
}

// editable is a source as an editor holds it.
func editable(source []byte) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(workspace.Text(source)))
}

func (f *solutionFile) read() (*fileState, error) {
	// Where a language cannot express the signature, a whole program still works.
	starter, _ := practice.Starter(f.problem, f.language)
	state := &fileState{Name: f.name, Source: starter, Starter: starter}
	raw, err := workspace.ReadFile(f.path, f.name, problem.MaxSource)
	if errors.Is(err, fs.ErrNotExist) {
		return state, nil
	}
	state.raw, state.Source, state.Revision = raw, editable(raw), history.Digest(raw)
	return state, err
}

func (s *Server) readFile(r *http.Request) (any, error) {
	f, err := s.locate(r, r.PathValue("language"))
	if err != nil {
		return nil, err
	}
	go s.Engine.Preload(context.WithoutCancel(r.Context()), f.problem, f.name)
	return f.read()
}

type saveRequest struct {
	Source string
	Base   string // the revision that Source was made from
	Keep   bool   // keep a copy of what is replaced
}

func (s *Server) readSave(r *http.Request) (f *solutionFile, request saveRequest, err error) {
	if err = decode(r, &request); err != nil {
		return nil, request, err
	}
	if len(request.Source) > problem.MaxSource {
		return nil, request, tooLarge("source", problem.MaxSource)
	}
	f, err = s.locate(r, r.PathValue("language"))
	return f, request, err
}

func (s *Server) saveFile(r *http.Request) (any, error) {
	f, request, err := s.readSave(r)
	if err != nil {
		return nil, err
	}
	s.files.Lock()
	defer s.files.Unlock()
	old, err := f.read()
	switch {
	case err != nil:
		return nil, err
	case old.Revision != "" && old.Source == request.Source:
		return old, nil
	case old.Revision != "" && old.Revision != request.Base:
		return nil, &conflict{old}
	}
	saved := &fileState{Name: f.name, Source: request.Source, Starter: old.Starter}
	// Bytes that are not UTF-8 did not survive the trip to the editor.
	if request.Keep && !practice.Blank(f.problem, f.language, old.raw) || !utf8.Valid(workspace.Text(old.raw)) {
		if saved.Kept, err = s.Coach.Keep(f.name, old.raw); err != nil {
			return nil, err
		}
	}
	data := []byte(request.Source)
	if bytes.Contains(old.raw, []byte("\r\n")) {
		data = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	}
	if len(data) > problem.MaxSource {
		return nil, tooLarge("source", problem.MaxSource)
	}
	saved.Revision = history.Digest(data)
	return saved, f.replace(old, data)
}

// replace looks at the file once more after the slow part, the write to disk,
// so that another editor's save in the meantime is a conflict too.
func (f *solutionFile) replace(old *fileState, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o755); err != nil {
		return err
	}
	pending, err := renameio.NewPendingFile(f.path, renameio.WithTempDir(filepath.Dir(f.path)), renameio.WithPermissions(0o644), renameio.WithExistingPermissions())
	if err != nil {
		return err
	}
	defer func() { _ = pending.Cleanup() }() // at worst a hidden file stays
	if _, err := pending.Write(data); err != nil {
		return err
	}
	if err := pending.Sync(); err != nil {
		return err
	}
	if now, err := f.read(); err != nil {
		return err
	} else if now.Revision != old.Revision {
		return &conflict{now}
	}
	return pending.CloseAtomicallyReplace()
}

// keepText puts a text beside the file, before the editor gives that text up.
func (s *Server) keepText(r *http.Request) (any, error) {
	f, request, err := s.readSave(r)
	if err != nil {
		return nil, err
	}
	kept, err := s.Coach.Keep(f.name, []byte(request.Source))
	return object{"kept": kept}, err
}
