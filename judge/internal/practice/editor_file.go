package practice

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// ownText is a learner's solution in one language, or their notes.
type ownText struct {
	name     string // in the workspace
	path     string
	problem  *problem.Problem
	language *lang.Language // nil for the notes
}

// FileState is a file as an editor sees it.
type FileState struct {
	Name     string `json:"name"`
	Source   string `json:"source"`   // the starter, if there is no file
	Revision string `json:"revision"` // "" if there is no file
	Starter  string `json:"starter"`
	Kept     string `json:"kept,omitempty"` // where the text that was replaced now is

	raw    []byte
	hidden bool // the file holds an answer from before a review, so Source is the starter
}

// Conflict says that a file is no longer the one that a save was based on.
type Conflict struct{ File *FileState }

func (c *Conflict) Error() string { return c.File.Name + " was changed outside the page" }

// The files that an editor may not have.
var (
	ErrOutside  = errors.New("is a link that leads out of the workspace")
	ErrTooLarge = fault.TooLarge("source", problem.MaxSource)
)

// find returns a learner's solution, or with no language their notes, which a mock and a review withhold.
func (l *Learner) find(ctx context.Context, p *problem.Problem, language *lang.Language) (*ownText, error) {
	name := notesName(p.Slug)
	if language != nil {
		name = SolutionName(p.Slug, language)
	} else if err := l.allowHelp(ctx, p.Slug); err != nil {
		return nil, err
	} else if l.reviewing(ctx, p.Slug) {
		return nil, fault.Input("your notes on %s come back when its review is done", p.Slug)
	}
	for _, part := range []string{"solutions", path.Dir(name), earlierFolder(name), name} {
		target, err := filepath.EvalSymlinks(l.Library.Path(part))
		if _, inside := l.Library.Name(target); err == nil && !inside {
			return nil, fmt.Errorf("%s %w", part, ErrOutside)
		}
	}
	f := &ownText{name, l.Library.Path(name), p, language}
	if target, err := filepath.EvalSymlinks(f.path); err == nil {
		f.path = target // a save goes through a link, and does not replace it
	}
	return f, nil
}

// Editable returns a source as an editor holds it.
func Editable(source []byte) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(workspace.Text(source)))
}

func (f *ownText) blank(text []byte) bool {
	return len(bytes.TrimSpace(text)) == 0 || f.language != nil && Blank(f.problem, f.language, text)
}

func (f *ownText) read() (*FileState, error) {
	state := &FileState{Name: f.name}
	if f.language != nil {
		// Where a language cannot express the signature, a whole program still works.
		state.Starter, _ = Starter(f.problem, f.language)
	}
	raw, err := workspace.ReadFile(f.path, f.name, problem.MaxSource)
	if errors.Is(err, fs.ErrNotExist) {
		state.Source = state.Starter
		return state, nil
	}
	state.raw, state.Source, state.Revision = raw, Editable(raw), Digest(raw)
	return state, err
}

// replace looks at the file once more after the slow part, the write to disk,
// so that another editor's save in the meantime is a conflict too.
func (f *ownText) replace(old *FileState, data []byte) error {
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
		return &Conflict{now}
	}
	return pending.CloseAtomicallyReplace()
}
