package api

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"chalkboard/judge/internal/assess/host"
	"chalkboard/judge/internal/assess/host/store"
	"chalkboard/judge/internal/practice"
)

// keptIn names the tab where a guest finds a text that they gave up.
const keptIn = "Attempts"

// file returns the key of a guest's file in the room's database, and the file's state while there is no text.
func (g *Guest) file(ctx context.Context, at Target) (key store.File, blank *practice.FileState, err error) {
	p, err := g.load(ctx, at)
	if err != nil {
		return key, nil, err
	}
	language, err := g.Room.Languages.Named(at.Language)
	if err != nil {
		return key, nil, err
	}
	starter, _ := practice.Starter(p, language) // without one, a whole program still works
	blank = &practice.FileState{Name: practice.SolutionName(p.Slug, language), Source: starter, Starter: starter}
	return store.File{Guest: g.Self.ID, Problem: p.Slug, Language: language.ID}, blank, nil
}

// ReadFile gives the guest's text, or else the starter.
func (g *Guest) ReadFile(ctx context.Context, at Target) (*practice.FileState, error) {
	key, state, err := g.file(ctx, at)
	if err != nil {
		return nil, err
	}
	stored, err := g.Room.Store.File(ctx, key.Guest, key.Problem, key.Language)
	if stored.Revision != "" {
		state.Source, state.Revision = string(stored.Source), stored.Revision
	}
	return state, err
}

// newText is file, with a source to store. Its refusal after the time is up holds
// the text that counts, so that the page goes back to that and does not try again.
func (g *Guest) newText(ctx context.Context, at Target, source string) (text store.File, blank *practice.FileState, err error) {
	if len(source) > MaxGuestText {
		return text, nil, GuestTextTooLarge()
	}
	if late := host.InTime(g.Self); late != nil {
		stored, err := g.ReadFile(ctx, at)
		return text, nil, cmp.Or[error](err, &Refusal{Status: http.StatusForbidden, What: late.Error(), Late: true, File: stored})
	}
	text, blank, err = g.file(ctx, at)
	text.Source, text.Revision, text.SavedAt = []byte(source), practice.Digest([]byte(source)), time.Now().UnixMilli()
	return text, blank, err
}

// SaveFile refuses a save that is based on an outdated revision, or comes too late.
func (g *Guest) SaveFile(ctx context.Context, at Target, r SaveRequest) (*practice.FileState, error) {
	text, state, err := g.newText(ctx, at, r.Source)
	if err != nil {
		return nil, err
	}
	stored, err := g.Room.Store.Save(ctx, text, r.Base, r.Keep)
	if err != nil {
		return nil, err
	}
	state.Source, state.Revision = string(stored.Source), stored.Revision
	if stored.Revision != text.Revision {
		return nil, &Refusal{Status: http.StatusConflict, What: state.Name + " was changed in another tab", File: state}
	} else if r.Keep {
		state.Kept = keptIn
	}
	return state, nil
}

// KeepText adds to the KeptTexts.
func (g *Guest) KeepText(ctx context.Context, at Target, r SaveRequest) (*Kept, error) {
	text, _, err := g.newText(ctx, at, r.Source)
	if err != nil {
		return nil, err
	}
	return &Kept{keptIn}, g.Room.Store.Keep(ctx, text)
}

// KeptTexts is those that a reset or a conflict replaced. A learner has them as files.
type KeptTexts struct {
	Kept []SavedText `json:"kept"`
}

// SavedText is a guest's code at one moment.
type SavedText struct {
	Language string    `json:"language"`
	At       time.Time `json:"at"`
	Source   string    `json:"source"`
}

// KeptTexts lists the latest.
func (g *Guest) KeptTexts(ctx context.Context, at Target) (*KeptTexts, error) {
	if _, err := g.load(ctx, at); err != nil {
		return nil, err
	}
	files, err := g.Room.Store.Kept(ctx, g.Self.ID, at.Slug)
	return &KeptTexts{textsOf(files)}, err
}

func textsOf(files []store.File) []SavedText {
	texts := []SavedText{}
	for _, f := range files {
		texts = append(texts, SavedText{f.Language, time.UnixMilli(f.SavedAt).UTC(), string(f.Source)})
	}
	return texts
}
