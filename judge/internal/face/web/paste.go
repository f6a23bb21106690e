package web

import (
	"cmp"
	"net/http"

	"chalkboard/judge/internal/base/fault"
	"chalkboard/judge/internal/library/author"
	"chalkboard/judge/internal/library/paste"
	"chalkboard/judge/internal/spec/problem"
)

// add makes a problem of a paste, as `judge new` does.
func (s *Server) add(r *http.Request) (any, error) {
	var request struct{ Slug, Paste, Language, Reference string }
	if err := decode(r, &request); err != nil {
		return nil, err
	}
	reference, err := s.reference(request.Language, request.Reference)
	if err != nil {
		return nil, err
	}
	pasted, err := paste.Read("the paste", request.Paste, "", author.Sources(reference)...)
	if err != nil {
		return nil, err
	}
	slug := cmp.Or(request.Slug, problem.Slugify(cmp.Or(pasted.Title, pasted.Signature.Function, pasted.Signature.Class)))
	if err := s.takePlace(r.Context()); err != nil {
		return nil, err
	}
	defer func() { <-s.runs }()
	var coverage author.Coverage
	_, err = author.New(r.Context(), s.Coach.Library, slug, pasted, problem.Manifest{}, author.Now(s.Engine, author.Revision{Reference: reference}, &coverage))
	guesses := []string{}
	for _, doubt := range author.Guesses(pasted) {
		guesses = append(guesses, doubt.Text)
	}
	return object{"slug": slug, "coverage": coverage, "guesses": guesses}, err
}

// reference returns nil for no source.
func (s *Server) reference(languageID, source string) (*problem.Solution, error) {
	if source == "" {
		return nil, nil
	} else if len(source) > problem.MaxSource {
		return nil, tooLarge("source", problem.MaxSource)
	}
	language, err := s.Engine.Languages.Named(languageID)
	if err != nil {
		return nil, err
	}
	return &problem.Solution{Path: "mine" + language.Extensions[0], Source: []byte(source)}, nil
}

// recognise is reference for a source whose language is not named.
func (s *Server) recognise(r *http.Request, source string) (*problem.Solution, error) {
	if len(source) > problem.MaxSource {
		return nil, tooLarge("source", problem.MaxSource)
	}
	p, err := s.load(r)
	if err != nil {
		return nil, err
	}
	return author.Recognise(r.Context(), s.Engine, p, []byte(source), s.desk.Language(r.Context(), p.Slug, false))
}

// revise changes a problem's cases, as `judge cases` does.
func (s *Server) revise(r *http.Request) (any, error) {
	var request struct {
		Language, Reference, Constraint, Confirm string
		For                                      int
		Input                                    string `json:"confirm_input"`
		Answers                                  author.Answers
	}
	slug, err := s.slug(r)
	if err == nil {
		err = decode(r, &request)
	}
	if err == nil {
		err = s.desk.AllowHelp(r.Context(), slug)
	}
	if err == nil {
		err = s.takePlace(r.Context())
	}
	if err != nil {
		return nil, err
	}
	defer func() { <-s.runs }()
	s.revising.Lock()
	defer s.revising.Unlock()
	if request.Confirm != "" {
		name, err := author.Confirm(r.Context(), s.Coach.Library, slug, request.Confirm)
		return object{"case": name}, err
	}
	if request.Input != "" {
		name, err := author.ConfirmInput(r.Context(), s.Engine, s.Coach.Library, slug, request.Input)
		return object{"case": name}, err
	}
	revision := author.Revision{Constraint: request.Constraint, For: request.For, Answers: request.Answers}
	if request.Language == "" && request.Reference != "" {
		revision.Reference, err = s.recognise(r, request.Reference)
	} else {
		revision.Reference, err = s.reference(request.Language, request.Reference)
	}
	if err != nil {
		return nil, err
	} else if revision.Reference == nil && revision.Constraint == "" && revision.Answers == "" {
		return nil, fault.Input("give a reference, a constraint, or a case to confirm")
	}
	coverage, err := author.Revise(r.Context(), s.Engine, s.Coach.Library, slug, revision)
	return object{"coverage": coverage}, err
}
