package web

import (
	"net/http"
	"slices"

	"chalkboard/judge/internal/base/fault"
)

// follow chooses a plan by its name alone: a request cannot name a file, but for the one that is already followed.
func (s *Server) follow(r *http.Request) (any, error) {
	var choice struct{ Name, By string }
	if err := decode(r, &choice); err != nil {
		return nil, err
	}
	followed, err := s.Coach.Followed(r.Context())
	if err != nil {
		return nil, err
	}
	if choice.Name != "" && choice.Name != followed && !slices.Contains(s.Coach.PlanNames(), choice.Name) {
		return nil, fault.Input("there is no plan %q", choice.Name)
	}
	return object{}, s.Coach.Follow(r.Context(), choice.Name, choice.By)
}
