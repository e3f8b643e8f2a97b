package hunt

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"coverdisk/engine/referee"
)

// Longest is the most ticks that a round has.
const Longest = 45 * second

// Notation writes the pointer's place in each tick as "x,y", with "^" before a lifted move.
var Notation = referee.Words(func(m Move) string {
	place := fmt.Sprintf("%d,%d", m.To.X, m.To.Y)
	if m.Lifted {
		return "^" + place
	}
	return place
}, func(word string) (Move, bool) {
	place, lifted := strings.CutPrefix(word, "^")
	across, down, _ := strings.Cut(place, ",")
	x, badX := strconv.Atoi(across)
	y, badY := strconv.Atoi(down)
	return Move{image.Pt(x, y), lifted}, badX == nil && badY == nil && image.Pt(x, y).In(Screen)
})

// OnScreen is the nearest place to which the pointer can go.
func OnScreen(at image.Point) image.Point {
	return image.Pt(min(max(at.X, 0), Screen.Max.X-1), min(max(at.Y, 0), Screen.Max.Y-1))
}
