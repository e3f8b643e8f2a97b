package hunt

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"coverdisk/engine/referee"
)

// Longest is the most ticks that a round has.
const Longest = 45 * second

var actSigns = [...]string{Bat: "!", Undo: "<", GiveUp: "#"}

// Notation writes the pointer's place in each tick as "x,y", with "^" before a
// lifted move and the sign of any act after it.
var Notation = referee.Words(func(m Move) string {
	place := fmt.Sprintf("%d,%d%s", m.To.X, m.To.Y, actSigns[m.Act])
	if m.Lifted {
		return "^" + place
	}
	return place
}, func(word string) (Move, bool) {
	rest, lifted := strings.CutPrefix(word, "^")
	place := strings.TrimRight(rest, "!<#")
	act := slices.Index(actSigns[:], rest[len(place):])
	across, down, _ := strings.Cut(place, ",")
	x, badX := strconv.Atoi(across)
	y, badY := strconv.Atoi(down)
	return Move{image.Pt(x, y), lifted, Act(act)}, badX == nil && badY == nil && act >= 0 && image.Pt(x, y).In(Screen)
})

// InField is the nearest place to which a pointer can go, whatever moves it.
func InField(at image.Point) image.Point {
	return image.Pt(min(max(at.X, Field.Min.X), Field.Max.X-1), min(max(at.Y, Field.Min.Y), Field.Max.Y-1))
}
