package hunt

import (
	"fmt"
	"strconv"
	"strings"

	"coverdisk/engine/steer"
)

// MaxSteps is the length of the longest replay: over a day of play.
const MaxSteps = 1_000_000

const letters = "URDL" // by heading

// Moves is a game as the heading of each step. Lives and screens follow from the rules.
type Moves []steer.Heading

// Words writes the moves as runs, such as R12 U3.
func (m Moves) Words() []string {
	var words []string
	for start, end := 0, 0; start < len(m); start = end {
		for end < len(m) && m[end] == m[start] {
			end++
		}
		words = append(words, string(letters[m[start]])+strconv.Itoa(end-start))
	}
	return words
}

// ParseMoves reads what Words wrote.
func ParseMoves(words []string) (Moves, error) {
	var moves Moves
	for i, word := range words {
		heading := strings.IndexAny(letters, word[:min(len(word), 1)])
		count, err := strconv.ParseUint(word[min(len(word), 1):], 10, 63)
		switch {
		case heading < 0 || err != nil || count == 0:
			return nil, fmt.Errorf("move %d: %.20q is not U, R, D or L and a count", i+1, word)
		case count > uint64(MaxSteps-len(moves)):
			return nil, fmt.Errorf("move %d: a replay has at most %d steps", i+1, MaxSteps)
		}
		for range count {
			moves = append(moves, steer.Heading(heading))
		}
	}
	return moves, nil
}

// Play plays the moves through, and refuses any that could not have been made.
func (m Moves) Play(rules Rules) (*Game, error) {
	g := New(rules)
	for i, heading := range m {
		g.Resume()
		turn, possible := g.Heading.TurnTo(heading)
		switch {
		case g.Over():
			return nil, fmt.Errorf("step %d comes after the last life", i+1)
		case !possible:
			return nil, fmt.Errorf("step %d reverses the snake into itself", i+1)
		}
		g.Step(turn)
	}
	return g, nil
}
