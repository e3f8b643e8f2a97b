// Package steer has the headings and turns of things that run on a grid, and
// the queue that makes two quick presses both count.
package steer

import "image"

// Heading is a way to face. They run clockwise.
type Heading uint8

const (
	Up Heading = iota
	Right
	Down
	Left
)

// Headings lists all four.
var Headings = [...]Heading{Up, Right, Down, Left}

var steps = [...]image.Point{Up: {Y: -1}, Right: {X: 1}, Down: {Y: 1}, Left: {X: -1}}

// Step is the move of one cell that way.
func (h Heading) Step() image.Point { return steps[h] }

// Turn is a change of heading. There is none that reverses.
type Turn int8

const (
	Straight Turn = 0
	ToLeft   Turn = -1
	ToRight  Turn = 1
)

// Turns lists all three, straight on first.
var Turns = [...]Turn{Straight, ToLeft, ToRight}

// Turned is the heading after a turn.
func (h Heading) Turned(t Turn) Heading { return (h + Heading(t)) & 3 }

// TurnTo is the turn that leads to another heading. None leads backwards.
func (h Heading) TurnTo(other Heading) (turn Turn, possible bool) {
	for _, t := range Turns {
		if h.Turned(t) == other {
			return t, true
		}
	}
	return Straight, false
}

// Side is the turn towards something at an offset, or Straight if that lies
// within slack of the line of travel.
func (h Heading) Side(offset image.Point, slack int) Turn {
	switch right := h.Turned(ToRight).Along(offset); {
	case right > slack:
		return ToRight
	case right < -slack:
		return ToLeft
	}
	return Straight
}

// Along is how far an offset lies ahead.
func (h Heading) Along(offset image.Point) int { return offset.X*steps[h].X + offset.Y*steps[h].Y }

// Distance is the number of steps between two cells of an empty grid.
func Distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
