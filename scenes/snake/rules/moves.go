package rules

import (
	"errors"

	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
)

// MaxSteps is the length of the longest game: over a day of play.
const MaxSteps = 1_000_000

// Notation writes a game as the heading of each step, such as R12 U3. Lives and screens follow from the rules.
var Notation = referee.Letters("URDL", steer.Up)

// Head makes a step with a heading, from the next life or screen if the game is halted.
func (g *Game) Head(heading steer.Heading) (Event, error) {
	g.Resume()
	turn, possible := g.Heading.TurnTo(heading)
	if !possible {
		return Moved, errors.New("it reverses the snake into itself")
	}
	return g.Step(turn), nil
}
