package practice

import (
	"bytes"
	"context"
	"sync"
	"unicode/utf8"

	"chalkboard/judge/internal/base/workspace"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

// Editor reads and saves files that other programs may change too, and gives up
// no text of either. A file is a problem's solution in a language, or with a nil
// language its notes. Goroutines may share one.
type Editor struct {
	learner *Learner
	mutex   sync.Mutex // held from reading a file to replacing it
	seen    map[string]lastSeen
}

// lastSeen is what a file last held.
type lastSeen struct {
	raw []byte
	own bool // this editor wrote it
}

// Editor returns a new one.
func (l *Learner) Editor() *Editor { return &Editor{learner: l, seen: map[string]lastSeen{}} }

// Read follows a file. If another program has replaced the text that this editor
// saved, or has emptied or deleted the file, that text is Kept.
func (e *Editor) Read(ctx context.Context, p *problem.Problem, language *lang.Language) (*FileState, error) {
	f, err := e.learner.find(ctx, p, language)
	if err != nil {
		return nil, err
	}
	go e.learner.Engine.Preload(context.WithoutCancel(ctx), f.problem, f.name) // whoever opens a file will soon run it
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.follow(ctx, f)
}

func (e *Editor) follow(ctx context.Context, f *ownText) (*FileState, error) {
	state, err := f.read()
	if f.language != nil && e.learner.holdsOldAnswer(ctx, f.problem.Slug, f.name) {
		state.Source, state.hidden = state.Starter, true
	}
	last, known := e.seen[f.name]
	if err != nil || known && bytes.Equal(last.raw, state.raw) {
		return state, err
	}
	if (last.own || f.blank(state.raw)) && !f.blank(last.raw) {
		if state.Kept, err = e.learner.keep(f.name, last.raw); err != nil {
			return nil, err
		}
	}
	e.seen[f.name] = lastSeen{raw: state.raw}
	// A mock's debrief needs each save, so that a late one cannot undo it. A history that fails must not stop a save.
	if known {
		_ = e.learner.noteDraft(context.WithoutCancel(ctx), f.problem.Slug, f.name, state.raw)
	}
	_ = e.learner.noteSaves(context.WithoutCancel(ctx), f.problem.Slug)
	return state, nil
}

// Save replaces the revision named base, and with keep copies that first. The
// error may be a *Conflict or ErrTooLarge.
func (e *Editor) Save(ctx context.Context, p *problem.Problem, language *lang.Language, source, base string, keep bool) (*FileState, error) {
	f, err := e.learner.find(ctx, p, language)
	if err != nil {
		return nil, err
	}
	e.mutex.Lock()
	defer e.mutex.Unlock()
	old, err := e.follow(ctx, f)
	switch {
	case err != nil:
		return nil, err
	case old.Revision != "" && old.Source == source:
		return old, nil
	case old.Revision != "" && old.Revision != base:
		return nil, &Conflict{old}
	}
	data := []byte(source)
	if bytes.Contains(old.raw, []byte("\r\n")) {
		data = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	}
	if len(data) > problem.MaxSource {
		return nil, ErrTooLarge
	}
	saved := &FileState{Name: f.name, Source: source, Starter: old.Starter, Revision: Digest(data)}
	// Bytes that are not UTF-8 did not survive the trip to the editor.
	if (keep || old.hidden) && !f.blank(old.raw) || !utf8.Valid(workspace.Text(old.raw)) {
		if saved.Kept, err = e.learner.keep(f.name, old.raw); err != nil {
			return nil, err
		}
	}
	if err := f.replace(old, data); err != nil {
		return nil, err
	}
	e.seen[f.name] = lastSeen{data, true}
	if old.hidden {
		_ = e.learner.startedAfresh(context.WithoutCancel(ctx), f.problem.Slug, f.name) // the text is saved in any case
	}
	_ = e.learner.noteDraft(context.WithoutCancel(ctx), p.Slug, f.name, data) // the debrief also reads the file
	return saved, nil
}

// Keep puts a text beside a file, before the editor gives that text up.
func (e *Editor) Keep(ctx context.Context, p *problem.Problem, language *lang.Language, source string) (kept string, err error) {
	f, err := e.learner.find(ctx, p, language)
	if err != nil {
		return "", err
	}
	if len(source) > problem.MaxSource {
		return "", ErrTooLarge
	}
	return e.learner.keep(f.name, []byte(source))
}

// Review gives a solved problem's file the starter, and returns where its text was kept.
func (e *Editor) Review(ctx context.Context, p *problem.Problem, language *lang.Language) (kept string, err error) {
	if _, err := e.learner.find(ctx, p, language); err != nil {
		return "", err
	}
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.learner.beginReview(ctx, p, language)
}

// Between calls do while no save is under way.
func (e *Editor) Between(do func() error) error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return do()
}
