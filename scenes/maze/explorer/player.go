package explorer

import (
	"math"

	"coverdisk/scenes/maze/walk"
)

// Player makes an explorer's moves in an attempt.
type Player struct {
	attempt *walk.Attempt
	mind    *mind
}

// New puts an explorer in the walker's place. The seed gives it its whims.
func New(a *walk.Attempt, seed uint64) *Player {
	return &Player{a, newMind(eyes{a.Maze, a.Sight}, a.Maze.Size(), seed)}
}

// Step is this tick's move for going a cell and a quarter turn at a time.
func (p *Player) Step() walk.Move {
	if a := p.attempt; !a.Striding() {
		return walk.Move{Act: p.mind.stride(a.Cell(), a.Facing())}
	}
	return walk.Move{}
}

// Stroll is this tick's move for walking smoothly, at an easy pace.
func (p *Player) Stroll() walk.Move {
	const sharpest = 13
	a := p.attempt
	way := walk.Middle(a.Cell().Add(p.mind.next(a.Cell()).Step())).Sub(a.At)
	off := a.TurnTo(int(math.Atan2(float64(way.X), float64(-way.Y)) * walk.Circle / (2 * math.Pi)))
	turn, _ := walk.TurnWithin(min(max(off/12, -sharpest), sharpest))
	return walk.Move{Ahead: int8(max(walk.FullPace-1-max(off, -off)/200, 0)), Turn: turn}
}
