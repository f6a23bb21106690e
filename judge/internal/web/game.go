package web

import (
	"net/http"
	"strconv"
	"strings"
)

// gameSlug is the problem whose game can be played on the page.
const gameSlug = "divisor-game"

// position is a number on the board.
type position struct {
	Wins  bool  `json:"wins"`  // for the player to move
	Moves []int `json:"moves"` // the numbers that a move can leave
}

// game lists the positions from 1 up. The rules are here; who wins is what the
// problem's cases say.
func (s *Server) game(r *http.Request) (any, error) {
	p, err := s.load(r)
	if err != nil {
		return nil, err
	}
	if p.Slug != gameSlug {
		return nil, refusal{http.StatusNotFound, p.Slug + " has no game to play"}
	}
	wins := map[string]bool{}
	for _, c := range p.Cases {
		wins[strings.TrimSpace(c.Input.Text)] = strings.TrimSpace(c.Output.Text) == "true"
	}
	positions := []position{}
	for n := 1; ; n++ {
		win, known := wins[strconv.Itoa(n)]
		if !known {
			return object{"positions": positions}, s.desk.AllowHelp(r.Context(), p.Slug)
		}
		moves := []int{}
		for x := 1; x < n; x++ {
			if n%x == 0 {
				moves = append(moves, n-x)
			}
		}
		positions = append(positions, position{win, moves})
	}
}
