package web

import (
	"encoding/json"
	"net/http"
	"path"
	"strconv"

	"chalkboard/judge/internal/fault"
	"chalkboard/judge/internal/lang"
	"chalkboard/judge/internal/problem"
)

func hintsBody(p *problem.Problem, shown []string) object {
	hints := [][]node{}
	for _, hint := range shown {
		hints = append(hints, prose(hint))
	}
	return object{"shown": hints, "total": len(p.Hints)}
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
	return hintsBody(p, hints.Shown), nil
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
		reference := object{"name": path.Base(x.Reference.Path), "source": editable(x.Reference.Source)}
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
	ctx := r.Context()
	switch request.Action {
	case "start":
		_, err = s.Coach.Start(ctx, slug)
	case "pause":
		err = s.Coach.Pause(ctx, slug)
	case "read":
	default:
		err = fault.Input("the action is start, pause or read")
	}
	if err == nil && request.Language != "" {
		var language *lang.Language
		if language, err = s.Engine.Languages.Named(request.Language); err == nil {
			err = s.Coach.RememberLanguage(ctx, language)
		}
	}
	if err != nil {
		return nil, err
	}
	sitting, err := s.Coach.Sitting(ctx, slug)
	state := "running"
	switch {
	case sitting == nil:
		state = "new"
	case !sitting.Open():
		state = "solved"
	case sitting.Paused:
		state = "paused"
	}
	return object{"state": state, "elapsed_ms": s.Coach.Elapsed(sitting).Milliseconds()}, err
}

func (s *Server) review(r *http.Request) (any, error) {
	var request struct{ Language string }
	if err := decode(r, &request); err != nil {
		return nil, err
	}
	f, err := s.locate(r, request.Language)
	if err != nil {
		return nil, err
	}
	s.files.Lock()
	defer s.files.Unlock()
	kept, err := s.Coach.Review(r.Context(), f.problem, f.language)
	return object{"kept": kept}, err
}

func (s *Server) attempts(r *http.Request) (any, error) {
	const latest = 200
	attempts, err := s.Coach.Attempts(r.Context(), r.URL.Query().Get("problem"), latest)
	return object{"attempts": attempts}, err
}

func (s *Server) attempt(r *http.Request) (any, error) {
	id, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
	if err != nil {
		return nil, fault.Input("an attempt is named by its number")
	}
	attempt, source, err := s.Coach.Attempt(r.Context(), id)
	if err == nil {
		err = s.desk.AllowHelp(r.Context(), attempt.Problem)
	}
	return object{"attempt": attempt, "source": editable(source)}, err
}

func (s *Server) stats(r *http.Request) (any, error) { return s.Coach.Stats(r.Context()) }
