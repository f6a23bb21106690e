package web

import (
	"encoding/json"
	"net/http"
	"path"
	"strconv"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/practice/desk"
	"chalkboard/judge/internal/run/lang"
)

func hintsBody(hints desk.Hints) object {
	shown := [][]node{}
	for _, hint := range hints.Shown {
		shown = append(shown, prose(hint))
	}
	return object{"shown": shown, "total": hints.Total}
}

func (s *Server) hint(r *http.Request) (any, error) {
	p, err := s.outline(r)
	if err != nil {
		return nil, err
	}
	hints, err := s.desk.Hint(r.Context(), p)
	if err != nil {
		return nil, err
	}
	return hintsBody(*hints), nil
}

func (s *Server) editorial(r *http.Request) (any, error) {
	var request struct{ Language string }
	var language *lang.Language
	p, err := s.load(r)
	_ = json.NewDecoder(r.Body).Decode(&request) // the body is optional, and may be anything
	if err == nil && request.Language != "" {
		language, err = s.Engine.Languages.Named(request.Language)
	}
	if err != nil {
		return nil, err
	}
	x, err := s.desk.Explain(r.Context(), p, language)
	if err != nil {
		return nil, err
	}
	body := object{"editorial": prose(x.Editorial), "best": p.Best}
	if x.Reference != nil {
		reference := object{"name": path.Base(x.Reference.Path), "source": desk.Editable(x.Reference.Source)}
		if language, known := s.Engine.Languages.ForFile(x.Reference.Path); known {
			reference["language"] = language.ID
		}
		body["reference"] = reference
	}
	return warn(body, x.Unrecorded), nil
}

func (s *Server) clock(r *http.Request) (any, error) {
	var request struct{ Action, Language string }
	slug, err := s.slug(r)
	if err == nil {
		err = decode(r, &request)
	}
	if err != nil {
		return nil, err
	}
	clock, err := s.desk.Clock(r.Context(), slug, request.Action)
	if err == nil && request.Language != "" {
		var language *lang.Language
		if language, err = s.Engine.Languages.Named(request.Language); err == nil {
			err = s.Coach.RememberLanguage(r.Context(), language)
		}
	}
	return clock, err
}

func (s *Server) review(r *http.Request) (any, error) {
	var request struct{ Language string }
	if err := decode(r, &request); err != nil {
		return nil, err
	}
	f, err := s.solution(r, request.Language)
	if err != nil {
		return nil, err
	}
	kept, err := s.editor.Review(r.Context(), f)
	return object{"kept": kept}, err
}

func (s *Server) attempts(r *http.Request) (any, error) {
	latest := 200
	if r.URL.Query().Has("all") {
		latest = 0
	}
	attempts, err := s.Coach.Attempts(r.Context(), r.URL.Query().Get("problem"), latest)
	return object{"attempts": attempts}, err
}

func (s *Server) attempt(r *http.Request) (any, error) {
	id, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
	if err != nil {
		return nil, fault.Input("an attempt is named by its number")
	}
	attempt, source, err := s.desk.Attempt(r.Context(), id)
	return object{"attempt": attempt, "source": desk.Editable(source)}, err
}

func (s *Server) stats(r *http.Request) (any, error) { return s.Coach.Stats(r.Context()) }
