package problem

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"chalkboard/judge/internal/spec/value"
)

// gameMoves names the function of problem.star that makes a problem a game on one number.
const gameMoves = "game_moves"

// Position is a number in such a game.
type Position struct {
	Wins  bool    `json:"wins"`  // for the player to move
	Moves []int64 `json:"moves"` // the numbers that a move can leave
}

// HasGame reports whether the problem can be played.
func (p *Problem) HasGame() bool { return p.script.Func(gameMoves) != nil }

// Game lists the positions from 1 up, as far as the cases say who wins.
func (p *Problem) Game(ctx context.Context) ([]Position, error) {
	wins, moves := map[string]bool{}, p.script.Func(gameMoves)
	for _, c := range p.Cases {
		wins[strings.TrimSpace(c.Input.Text)] = strings.TrimSpace(c.Output.Text) == "true"
	}
	positions := []Position{}
	for n := int64(1); moves != nil; n++ {
		win, known := wins[strconv.FormatInt(n, 10)]
		if !known {
			break
		}
		returned, err := moves(ctx, n)
		if err != nil {
			return nil, err
		}
		list, valid := returned.([]any)
		position := Position{win, []int64{}}
		for _, item := range list {
			left, _ := item.(int64)
			position.Moves, valid = append(position.Moves, left), valid && left >= 1 && left < n // so that every game ends
		}
		if !valid {
			return nil, fmt.Errorf("%s(%d) of %s returned %s; it must return a list of smaller numbers, from 1 up", gameMoves, n, p.Slug, value.Brief(returned))
		}
		positions = append(positions, position)
	}
	return positions, nil
}
