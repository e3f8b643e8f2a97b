package logic

import (
	"fmt"
	"slices"
	"strings"

	"coverdisk/engine/referee"
)

// Besides an operation, a move is one of these.
const (
	Wait = Ops + iota // a tick of the clock
	Stop              // the game ends with the score that it has
)

// Longest is the most moves in a game, waits included.
const Longest = 12 * 60 * 60 * second

// Outcome is what came of a move.
type Outcome struct {
	Move           Op
	Points         Points
	Solved, TimeUp bool
}

// Step makes a move, on the next deal if none is running.
func (g *Game) Step(move Op) Outcome {
	outcome := Outcome{Move: move}
	if !g.Running && move != Stop {
		g.Begin(g.Dealer()())
	}
	switch move {
	case Stop:
		g.Lives, g.Running = 0, false
	case Wait:
		outcome.TimeUp = g.Tick()
	default:
		outcome.Points, outcome.Solved = g.Apply(move)
	}
	return outcome
}

var moveNames = append(opNames[:], "", "Stop")

// Notation writes each move after the ticks that the clock ran before it, and ends
// with any that it has run since: "95:Rol 0:Xor 300:".
var Notation = referee.Notation[Op]{
	Write: func(runs []referee.Run[Op]) (words []string) {
		waited := 0
		for _, run := range runs {
			if run.Move == Wait {
				waited = run.Count
				continue
			}
			for range run.Count {
				words, waited = append(words, fmt.Sprintf("%d:%s", waited, moveNames[run.Move])), 0
			}
		}
		if waited > 0 {
			words = append(words, fmt.Sprintf("%d:", waited))
		}
		return words
	},
	Read: func(run func(Op, int)) func(string) bool {
		return func(word string) bool {
			digits, name, timed := strings.Cut(word, ":")
			waited, counted := referee.Count(digits)
			move := Op(slices.Index(moveNames, name))
			if !timed || !counted || move < 0 {
				return false
			}
			run(Wait, waited)
			if move != Wait {
				run(move, 1)
			}
			return true
		}
	},
}
