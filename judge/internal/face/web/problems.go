package web

import (
	"cmp"
	"context"
	"net/http"
	"path"
	"sync"

	"chalkboard/judge/internal/analyse/trace"
	"chalkboard/judge/internal/engine"
	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/practice/desk"
	"chalkboard/judge/internal/run/driver"
	"chalkboard/judge/internal/run/lang"
	"chalkboard/judge/internal/spec/problem"
)

type languageState struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Installed bool   `json:"installed"`
	Detail    string `json:"detail"` // the version, or what to install

	Editor       lang.Editor `json:"editor"`
	SolutionMark string      `json:"solution_mark"` // opens the comment that ends a starter's head
	FirstChoice  bool        `json:"first_choice"`
	Traces       bool        `json:"traces"`
}

func (s *Server) workspace(r *http.Request) (any, error) {
	states := make([]languageState, len(s.Engine.Languages.All()))
	var group sync.WaitGroup
	for i, language := range s.Engine.Languages.All() {
		group.Go(func() {
			states[i] = languageState{
				ID: language.ID, Name: language.Name,
				Editor: language.Editor, SolutionMark: driver.SolutionMark, FirstChoice: language.FirstChoice, Traces: trace.Supports(language),
			}
			if toolchain, err := s.Engine.Builder.Toolchain(r.Context(), language); err != nil {
				states[i].Detail = err.Error()
			} else {
				states[i].Installed, states[i].Detail = true, toolchain.Version
			}
		})
	}
	group.Wait()
	body := object{"root": s.Coach.Library.Root, "languages": states, "sandbox": s.Engine.Sandbox.Level()}
	// The list of problems reports a history that cannot be read.
	if language, _ := s.Coach.Language(r.Context()); language != nil {
		body["language"] = language.ID
	}
	return body, nil
}

func (s *Server) problems(r *http.Request) (any, error) {
	standings, err := s.desk.Standings(r.Context())
	if standings == nil {
		return nil, err
	}
	course, unplanned := s.Coach.Course(r.Context(), standings)
	body := warn(object{"problems": standings, "plan": course, "plans": s.Coach.PlanNames()}, cmp.Or(err, unplanned))
	if next, why := practice.Next(standings, "", course); next != nil {
		body["next"] = object{"slug": next.Slug, "why": why}
	}
	return body, nil
}

// warn notes a failure of the history, which must not stop the judging.
func warn(body object, err error) object {
	if err != nil {
		body["warning"] = err.Error()
	}
	return body
}

// slug is all that a request can say about a path. It must be one of the library's.
func (s *Server) slug(r *http.Request) (string, error) {
	slug := r.PathValue("slug")
	if !s.Coach.Library.Has(slug) {
		return "", refusal{http.StatusNotFound, s.Coach.Library.Unknown(slug).What}
	}
	return slug, nil
}

// load reads the request's problem afresh, with its cases.
func (s *Server) load(r *http.Request) (*problem.Problem, error) {
	slug, err := s.slug(r)
	if err != nil {
		return nil, err
	}
	s.Coach.Catalog.Forget()
	return s.Coach.Catalog.Ready(r.Context(), s.Engine, slug)
}

// outline reads only problem.yaml, which is enough for files and hints.
func (s *Server) outline(r *http.Request) (*problem.Problem, error) {
	slug, err := s.slug(r)
	if err != nil {
		return nil, err
	}
	manifest, err := s.Coach.Library.Manifest(slug)
	return &problem.Problem{Manifest: manifest, Slug: slug}, err
}

func examplesOf(ctx context.Context, p *problem.Problem) ([]object, error) {
	examples := []object{}
	for _, c := range p.Samples() {
		input, output, err := desk.Texts(ctx, p, c)
		if err != nil {
			return nil, err
		}
		examples = append(examples, object{"name": c.Name, "input": input, "output": output, "note": prose(c.Note)})
	}
	return examples, nil
}

func (s *Server) problem(r *http.Request) (any, error) {
	p, err := s.load(r)
	if err != nil {
		return nil, err
	}
	examples, err := examplesOf(r.Context(), p)
	if err != nil {
		return nil, err
	}
	o := s.desk.Outlook(r.Context(), p)
	related := []object{}
	for _, slug := range o.Related {
		if m, err := s.Coach.Library.Manifest(slug); err == nil {
			related = append(related, object{"slug": slug, "title": m.Title})
		}
	}
	traceable := []string{}
	for _, reference := range o.Traceable {
		traceable = append(traceable, path.Base(reference.Path))
	}
	cpu, memory, _ := p.Limits()
	body := object{
		"slug": p.Slug, "title": p.Title, "difficulty": p.Difficulty, "minutes": p.Minutes, "tags": o.Tags,
		"statement": prose(p.Statement), "examples": examples, "constraints": append([]string{}, p.ConstraintTexts()...),
		"related": related, "shape": shapeOf(p), "cases": len(p.Cases),
		"tested": p.Tested(), "pasted": p.Pasted(), "unread": append([]string{}, p.Unread...),
		"time_limit_ms": engine.ToMillis(cpu), "memory_limit_kib": memory >> 10,
		"hints": hintsBody(o.Hints), "has_editorial": o.Editorial, "editorial_read": o.Explained, "has_growth": o.Growth,
		"has_game": o.Game, "traceable": traceable, "has_notes": o.Notes, "in_mock": o.InMock, "due": o.Due, "reviewing": o.Reviewing,
	}
	if o.Language != nil {
		body["language"] = o.Language.ID
	}
	return warn(body, o.Unread), nil
}

func (s *Server) game(r *http.Request) (any, error) {
	p, err := s.load(r)
	if err != nil {
		return nil, err
	} else if !p.HasGame() {
		return nil, refusal{http.StatusNotFound, p.Slug + " has no game to play"}
	}
	positions, err := s.desk.Game(r.Context(), p)
	return object{"positions": positions}, err
}

// shapeOf names and types the lines of the input and the answer, so that the page can draw them.
func shapeOf(p *problem.Problem) object {
	sig := p.Signature
	if sig == nil {
		return nil
	}
	inputs, result := []object{}, ""
	for i, name := range sig.Inputs() {
		input := object{"name": name, "type": ""}
		if sig.Class == "" {
			input["type"], input["cycle_of"] = sig.Params[i].Type.String(), sig.Params[i].CycleOf
			input["node_of"], input["joins"] = sig.Params[i].NodeOf, sig.Params[i].Joins
		}
		inputs = append(inputs, input)
	}
	if sig.Class == "" {
		result = sig.Result().String()
	}
	return object{"inputs": inputs, "result": result, "returns": sig.Returns.String(), "identity": sig.Identity, "prefix_of": sig.PrefixOf}
}
