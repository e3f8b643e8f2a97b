package hunt

import (
	"fmt"
	"image"
	"strconv"
	"strings"
)

// longest is the most ticks that a round has.
const longest = 45 * second

// step is a move, and for how many ticks it was repeated.
type step struct {
	Move
	ticks int
}

func (r *Round) note(move Move) {
	switch last := len(r.path) - 1; {
	case r.Left > longest: // a practice round is not recorded
	case last >= 0 && r.path[last].Move == move:
		r.path[last].ticks++
	default:
		r.path = append(r.path, step{move, 1})
	}
}

// Moves writes the round down: "x,y" for a tick, "x,y*n" for n ticks there, and
// "^" before a lifted move.
func (r *Round) Moves() []string {
	words := make([]string, len(r.path))
	for i, s := range r.path {
		if s.Lifted {
			words[i] = "^"
		}
		if words[i] += fmt.Sprintf("%d,%d", s.To.X, s.To.Y); s.ticks > 1 {
			words[i] += "*" + strconv.Itoa(s.ticks)
		}
	}
	return words
}

// ParseMoves reads what Moves wrote, as one move for each tick.
func ParseMoves(words []string) ([]Move, error) {
	var moves []Move
	for i, word := range words {
		place, lifted := strings.CutPrefix(word, "^")
		place, count, repeated := strings.Cut(place, "*")
		if !repeated {
			count = "1"
		}
		across, down, _ := strings.Cut(place, ",")
		x, badX := strconv.Atoi(across)
		y, badY := strconv.Atoi(down)
		ticks, badCount := strconv.Atoi(count)
		if badX != nil || badY != nil || badCount != nil || ticks < 1 || !image.Pt(x, y).In(Screen) {
			return nil, fmt.Errorf("move %d, %.20q, is no place on the screen", i+1, word)
		}
		if ticks > longest-len(moves) {
			return nil, fmt.Errorf("move %d comes after the end of the round", i+1)
		}
		for range ticks {
			moves = append(moves, Move{image.Pt(x, y), lifted})
		}
	}
	return moves, nil
}

// Replay plays a whole round.
func Replay(seed uint64, words []string) (*Round, error) {
	moves, err := ParseMoves(words)
	if err != nil {
		return nil, err
	}
	r := New(seed)
	if len(moves) != r.Length {
		return nil, fmt.Errorf("the moves last %d ticks, but the round %d", len(moves), r.Length)
	}
	for _, move := range moves {
		r.Step(move)
	}
	return r, nil
}
