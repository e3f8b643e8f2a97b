package explorer

import (
	"image"
	"math"

	"coverdisk/scenes/maze/walk"
)

// Player makes an explorer's moves in an attempt.
type Player struct {
	attempt *walk.Attempt
	mind    *mind
	turning float64
}

// New puts an explorer in the walker's place. The seed gives it its whims.
func New(a *walk.Attempt, seed uint64) *Player {
	return &Player{attempt: a, mind: newMind(eyes{a.Maze, a.Sight}, a.Maze.Size(), seed)}
}

// Step is this tick's move for going a cell and a quarter turn at a time.
func (p *Player) Step() walk.Move {
	if a := p.attempt; !a.Striding() {
		return walk.Move{Act: p.mind.stride(a.Cell(), a.Facing())}
	}
	return walk.Move{}
}

// Stroll is this tick's move for walking smoothly, at an easy pace. It looks
// round a corner before it gets there, as a person does.
func (p *Player) Stroll() walk.Move {
	const sharpest, pace = 10, 2.4
	a := p.attempt
	off := func(cell image.Point) int {
		way := walk.Middle(cell).Sub(a.At)
		return a.TurnTo(int(math.Atan2(float64(way.X), float64(-way.Y)) * walk.Circle / (2 * math.Pi)))
	}
	next := off(a.Cell().Add(p.mind.next(a.Cell()).Step()))
	gaze := off(p.mind.path[max(len(p.mind.path)-2, 0)])
	p.turning += (float64(min(max(gaze/14, -sharpest), sharpest)) - p.turning) / 5
	turn, _ := walk.TurnWithin(int(math.Round(p.turning)))
	aside, ahead := math.Sincos(2 * math.Pi * float64(next) / walk.Circle)
	return walk.Move{Ahead: int8(math.Round(pace * ahead)), Aside: int8(math.Round(pace * aside)), Turn: turn}
}
