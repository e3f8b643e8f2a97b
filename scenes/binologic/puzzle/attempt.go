package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"coverdisk/engine/referee"
	"coverdisk/scenes/binologic/logic"
)

// Besides an operation, a move is one of these.
const (
	Undo = logic.Ops + iota
	Reset
	Hint // changes nothing but the stars
)

// Longest is the most moves in an attempt, those that were undone included.
const Longest = 20_000

var otherMoves = []string{"Undo", "Reset", "Hint"}

// Notation writes each move by its name.
var Notation = referee.Words(func(move logic.Op) string {
	if move >= Undo {
		return otherMoves[move-Undo]
	}
	return move.String()
}, func(word string) (logic.Op, bool) {
	if i := slices.Index(otherMoves, word); i >= 0 {
		return Undo + logic.Op(i), true
	}
	return logic.Named(word)
})

// Reading is what a machine tells of one row 2: the wrong bits in its left and right half,
// or in all, or the sign of row 3 less row 2.
type Reading struct {
	Two    uint16
	Answer [2]int
}

// Read compares row 2 with a row 3.
func (p *Puzzle) Read(two, three uint16) Reading {
	wrong, half := two^three, p.Start.Bits/2
	switch p.Probe {
	case Halves:
		return Reading{two, [2]int{bits.OnesCount16(wrong >> half), bits.OnesCount16(wrong & (1<<half - 1))}}
	case Compares:
		return Reading{two, [2]int{cmp.Compare(three, two)}}
	}
	return Reading{two, [2]int{bits.OnesCount16(wrong)}}
}

// Attempt is a puzzle in play. Moves that are undone do not count, and what they showed is not forgotten.
type Attempt struct {
	*Puzzle
	Position Position
	History  []Position
	Readings []Reading
	Hinted   bool
}

// Begin starts one.
func Begin(p *Puzzle) *Attempt {
	a := &Attempt{Puzzle: p, Position: p.Start}
	a.read()
	return a
}

func (a *Attempt) read() {
	if reading := a.Read(a.Position.Two, a.Position.Three); a.Probe != Shown && !slices.Contains(a.Readings, reading) {
		a.Readings = append(a.Readings, reading)
	}
}

// Step makes a move, and hands it back for whoever shows it.
func (a *Attempt) Step(moves []logic.Op) (logic.Op, error) {
	switch move, last := moves[0], len(a.History)-1; {
	case move == Hint:
		a.Hinted = true
	case move >= Undo && last < 0:
		return move, errors.New("there is nothing to take back")
	case move == Undo:
		a.Position, a.History = a.History[last], a.History[:last]
	case move == Reset:
		a.Position, a.History = a.Start, nil
	case !a.Works(a.Position, move):
		return move, fmt.Errorf("%v is burnt out", move)
	default:
		a.History, a.Position = append(a.History, a.Position), a.After(a.Position, move)
		a.read()
	}
	return moves[0], nil
}

// Over reports whether it is solved.
func (a *Attempt) Over() bool { return a.Position.Solved() }

// Near is how many moves over par still win the second star.
const Near = 2

// Stars says which are won: for solving it, for coming near par, and for par without a hint.
func (a *Attempt) Stars() [3]bool {
	return [3]bool{a.Over(), a.Over() && len(a.History) <= a.Par()+Near, a.Over() && len(a.History) == a.Par() && !a.Hinted}
}

// Suspects are the values of row 3 that fit every reading.
func (a *Attempt) Suspects() (suspects []uint16) {
	for three := range 1 << a.Start.Bits {
		if !slices.ContainsFunc(a.Readings, func(r Reading) bool { return a.Read(r.Two, uint16(three)) != r || r.Two == uint16(three) && !a.Over() }) {
			suspects = append(suspects, uint16(three))
		}
	}
	return suspects
}
