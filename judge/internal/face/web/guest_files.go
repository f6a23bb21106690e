package web

import (
	"errors"
	"net/http"
	"time"

	"chalkboard/judge/internal/assess/host"
	"chalkboard/judge/internal/assess/host/store"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/history"
)

// keptIn names the tab where a guest finds a text that they gave up.
const keptIn = "Attempts"

// guestFile is a guest's file, and the state of it when there is none.
type guestFile struct {
	store.File
	name, starter string
}

func (s *Shared) locate(v *visit) (*guestFile, error) {
	p, err := s.load(v)
	if err != nil {
		return nil, err
	}
	language, err := s.Room.Languages.Named(v.PathValue("language"))
	if err != nil {
		return nil, err
	}
	starter, _ := practice.Starter(p, language) // without one, a whole program still works
	return &guestFile{store.File{Guest: v.ID, Problem: p.Slug, Language: language.ID}, practice.SolutionName(p.Slug, language), starter}, nil
}

func (f *guestFile) state(stored store.File) object {
	state := object{"name": f.name, "source": f.starter, "starter": f.starter, "revision": stored.Revision}
	if stored.Revision != "" {
		state["source"] = string(stored.Source)
	}
	return state
}

func (s *Shared) readFile(v *visit) (any, error) {
	f, err := s.locate(v)
	if err != nil {
		return nil, err
	}
	stored, err := s.Room.Store.File(v.Context(), f.Guest, f.Problem, f.Language)
	return f.state(stored), err
}

type guestSave struct {
	Source, Base string
	Keep         bool
}

func (s *Shared) readSave(v *visit) (f *guestFile, request guestSave, err error) {
	if err = v.decode(&request, &request.Source); err != nil {
		return nil, request, err
	} else if f, err = s.locate(v); err != nil {
		return nil, request, err
	}
	f.Source, f.SavedAt = []byte(request.Source), time.Now().UnixMilli()
	f.Revision = history.Digest(f.Source)
	return f, request, host.InTime(v.Guest)
}

func (s *Shared) saveFile(w http.ResponseWriter, r *http.Request) {
	var stored store.File
	f, request, err := s.readSave(visitOf(r))
	if err == nil {
		stored, err = s.Room.Store.Save(r.Context(), f.File, request.Base, request.Keep)
	}
	if errors.Is(err, host.ErrTimeUp) {
		s.refuseLate(w, r, f)
		return
	} else if err != nil {
		fail(w, s.screen(r, err))
		return
	}
	state := f.state(stored)
	if stored.Revision != f.Revision {
		write(w, http.StatusConflict, object{"error": f.name + " was changed in another tab", "hint": "", "file": state})
		return
	} else if request.Keep {
		state["kept"] = keptIn
	}
	write(w, http.StatusOK, state)
}

// refuseLate sends the text that counts, so that the page goes back to it and does not try the late one again.
func (s *Shared) refuseLate(w http.ResponseWriter, r *http.Request, f *guestFile) {
	stored, err := s.Room.Store.File(r.Context(), f.Guest, f.Problem, f.Language)
	if err != nil {
		fail(w, s.screen(r, err))
		return
	}
	write(w, http.StatusForbidden, object{"error": host.ErrTimeUp.Error(), "hint": "", "late": true, "file": f.state(stored)})
}

func (s *Shared) keepText(v *visit) (any, error) {
	f, _, err := s.readSave(v)
	if err == nil {
		err = s.Room.Store.Keep(v.Context(), f.File)
	}
	return object{"kept": keptIn}, err
}

func (s *Shared) kept(v *visit) (any, error) {
	p, err := s.load(v)
	if err != nil {
		return nil, err
	}
	files, err := s.Room.Store.Kept(v.Context(), v.ID, p.Slug)
	return object{"kept": textsOf(files)}, err
}

func textsOf(files []store.File) []object {
	texts := []object{}
	for _, f := range files {
		texts = append(texts, object{"language": f.Language, "at": time.UnixMilli(f.SavedAt).UTC(), "source": string(f.Source)})
	}
	return texts
}
