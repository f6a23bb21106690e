package api

import (
	"context"
	"net/http"
	"path"

	"chalkboard/judge/internal/practice"
	"chalkboard/judge/internal/spec/problem"
)

// Hint shows one more.
func (l *Learner) Hint(ctx context.Context, at Target) (Hints, error) {
	hints, err := l.own.Hint(ctx, at.problem)
	return hintsOf(hints), err
}

// Editorial explains a problem.
type Editorial struct {
	Editorial []Prose            `json:"editorial"`
	Best      problem.Complexity `json:"best"`
	Reference *Reference         `json:"reference,omitempty"`
	Warning   string             `json:"warning,omitempty"`
}

// Reference is a solution to read with the editorial.
type Reference struct {
	Name     string `json:"name"`
	Source   string `json:"source"`
	Language string `json:"language,omitempty"`
}

// Editorial counts as help.
func (l *Learner) Editorial(ctx context.Context, at Target, r LanguageRequest) (*Editorial, error) {
	p, err := l.load(ctx, at)
	if err != nil {
		return nil, err
	}
	x, err := l.own.Explain(ctx, p, r.Language)
	if err != nil {
		return nil, err
	}
	reply := &Editorial{Editorial: prose(x.Editorial), Best: p.Best, Warning: warning(x.Unrecorded)}
	if x.Reference != nil {
		reply.Reference = &Reference{Name: path.Base(x.Reference.Path), Source: practice.Editable(x.Reference.Source)}
		if language, known := l.own.Languages.ForFile(x.Reference.Path); known {
			reply.Reference.Language = language.ID
		}
	}
	return reply, nil
}

// Game is the positions of a problem's game, from 1 up.
type Game struct {
	Positions []problem.Position `json:"positions"`
}

// Game lets the page play against the best strategy.
func (l *Learner) Game(ctx context.Context, at Target) (*Game, error) {
	p, err := l.load(ctx, at)
	if err != nil {
		return nil, err
	} else if !p.HasGame() {
		return nil, Refuse(http.StatusNotFound, p.Slug+" has no game to play")
	}
	positions, err := l.own.Game(ctx, p)
	return &Game{positions}, err
}
