// Package battle holds the rules of Fuzzy Battle Sheep. A seed, a flock and the
// shots of both sides decide a whole game.
package battle

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// Size is the width and height of a grid.
const Size = 10

// Square is a place on a grid, counted from 0 at the top left.
type Square struct{ X, Y int }

// Squares yields every square of a grid, row by row.
func Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for i := range Size * Size {
			if !yield(Square{i % Size, i / Size}) {
				return
			}
		}
	}
}

// Inside reports whether the square is on the grid.
func (s Square) Inside() bool { return 0 <= s.X && s.X < Size && 0 <= s.Y && s.Y < Size }

// Add returns the square dx to the right and dy down.
func (s Square) Add(dx, dy int) Square { return Square{s.X + dx, s.Y + dy} }

// String gives the column's letter and the row's number, from A1 to J10.
func (s Square) String() string { return fmt.Sprintf("%c%d", 'A'+s.X, s.Y+1) }

// ParseSquare reads what String writes, in either case.
func ParseSquare(text string) (Square, error) {
	if name := strings.ToUpper(strings.TrimSpace(text)); name != "" {
		row, _ := strconv.Atoi(name[1:])
		if s := (Square{int(name[0]) - 'A', row - 1}); s.Inside() && s.String() == name {
			return s, nil
		}
	}
	return Square{}, fmt.Errorf("%.12q is not a square from A1 to J10", text)
}

// Steps is how many king's moves away another square lies.
func (s Square) Steps(to Square) int { return max(s.X-to.X, to.X-s.X, s.Y-to.Y, to.Y-s.Y) }
