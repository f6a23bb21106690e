package web

import (
	"net/http"

	"chalkboard/judge/internal/practice/desk"
	"chalkboard/judge/internal/spec/problem"
)

// locate finds the solution in a language, or with none named the notes.
func (s *Server) locate(r *http.Request) (*desk.File, error) {
	if language := r.PathValue("language"); language != "" {
		return s.solution(r, language)
	}
	p, err := s.outline(r)
	if err != nil {
		return nil, err
	}
	return s.desk.Notes(r.Context(), p)
}

func (s *Server) solution(r *http.Request, languageName string) (*desk.File, error) {
	p, err := s.outline(r)
	if err != nil {
		return nil, err
	}
	language, err := s.Engine.Languages.Named(languageName)
	if err != nil {
		return nil, err
	}
	return s.desk.Solution(p, language)
}

func (s *Server) readFile(r *http.Request) (any, error) {
	f, err := s.locate(r)
	if err != nil {
		return nil, err
	}
	return s.editor.Read(r.Context(), f)
}

type saveRequest struct {
	Source string
	Base   string // the revision that Source was made from
	Keep   bool   // keep a copy of what is replaced
}

func (s *Server) readSave(r *http.Request) (f *desk.File, request saveRequest, err error) {
	if err = decode(r, &request); err != nil {
		return nil, request, err
	}
	if len(request.Source) > problem.MaxSource {
		return nil, request, desk.ErrTooLarge
	}
	f, err = s.locate(r)
	return f, request, err
}

func (s *Server) saveFile(r *http.Request) (any, error) {
	f, request, err := s.readSave(r)
	if err != nil {
		return nil, err
	}
	return s.editor.Save(r.Context(), f, request.Source, request.Base, request.Keep)
}

func (s *Server) keepText(r *http.Request) (any, error) {
	f, request, err := s.readSave(r)
	if err != nil {
		return nil, err
	}
	kept, err := s.editor.Keep(f, request.Source)
	return object{"kept": kept}, err
}
