// Package explorer is the computer in a maze. It knows only what it has seen,
// and which way the panel's arrow points.
package explorer

import (
	"image"
	"slices"

	"coverdisk/engine/steer"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

// Senses is all that an explorer is told.
type Senses interface {
	// Seen reports whether a cell has been seen, and if so what it is.
	Seen(cell image.Point) Ground
	// Arrow is the direction of the exit from a cell, at no particular length.
	Arrow(from image.Point) image.Point
}

// Ground is what is known of a cell.
type Ground uint8

const (
	Unseen Ground = iota
	Concrete
	Passage
	Exit
)

// eyes are the senses of someone who has seen what a Sight holds.
type eyes struct {
	maze  *plan.Maze
	sight *walk.Sight
}

func (e eyes) Seen(cell image.Point) Ground {
	switch {
	case !cell.In(image.Rectangle{Max: e.maze.Size()}):
		return Concrete
	case !e.sight.Seen.At(cell):
		return Unseen
	case !e.maze.Open(cell):
		return Concrete
	case e.maze.Distance(cell) == 0:
		return Exit
	}
	return Passage
}

// Arrow is scaled to a fixed length, since the panel does not tell the distance.
func (e eyes) Arrow(from image.Point) image.Point {
	way := e.maze.NearestExit(from).Sub(from)
	return way.Mul(arrowLength).Div(max(way.X, -way.X, way.Y, -way.Y, 1))
}

const (
	arrowLength = 16
	// detour is how much further than the nearest unexplored place it will think of going.
	detour = 10
)

// mind decides where to go.
type mind struct {
	senses  Senses
	dice    *plan.Dice
	path    []image.Point // still to walk, the next cell last
	queue   []lead
	reached plan.Grid[int32] // the last search that came to each cell
	search  int32
}

// lead is a cell that a search has come to.
type lead struct {
	at          image.Point
	from, steps int32 // the lead before it, and how many there are
}

func newMind(senses Senses, size image.Point, seed uint64) *mind {
	return &mind{senses: senses, dice: plan.NewDice(seed, 3), reached: plan.NewGrid[int32](size)}
}

// next is the way to go from a cell.
func (m *mind) next(at image.Point) steer.Heading {
	if last := len(m.path) - 1; last >= 0 && m.path[last] == at {
		m.path = m.path[:last]
	}
	if len(m.path) == 0 || !m.worthSeeing(m.path[0]) || steer.Distance(at, m.path[len(m.path)-1]) != 1 {
		m.think(at)
	}
	step := m.path[len(m.path)-1].Sub(at)
	return steer.Heading(slices.IndexFunc(steer.Headings[:], func(h steer.Heading) bool { return h.Step() == step }))
}

// worthSeeing reports whether a known passage is the exit or borders on the unknown.
func (m *mind) worthSeeing(at image.Point) bool {
	for _, h := range steer.Headings {
		if m.senses.Seen(at.Add(h.Step())) == Unseen {
			return true
		}
	}
	return m.senses.Seen(at) == Exit
}

// think makes for an exit that it has seen. Otherwise it weighs the nearer
// unexplored places: the walk there, how far that goes the arrow's way, and a whim.
func (m *mind) think(at image.Point) {
	m.search++
	m.reached.Set(at, m.search)
	m.queue = append(m.queue[:0], lead{at: at})
	arrow, best, lowest, horizon := m.senses.Arrow(at), int32(0), 0, int32(1<<30)
	for i := int32(0); int(i) < len(m.queue) && m.queue[i].steps <= horizon; i++ {
		l := m.queue[i]
		if m.senses.Seen(l.at) == Exit {
			best = i
			break
		}
		if i > 0 && m.worthSeeing(l.at) {
			way := l.at.Sub(at)
			cost := arrowLength*int(l.steps) - (way.X*arrow.X+way.Y*arrow.Y)*3/4 + m.dice.Roll(3*arrowLength)
			if best == 0 || cost < lowest {
				best, lowest, horizon = i, cost, min(horizon, l.steps+detour)
			}
		}
		for _, h := range steer.Headings {
			if near := l.at.Add(h.Step()); m.reached.At(near) != m.search && m.senses.Seen(near) >= Passage {
				m.reached.Set(near, m.search)
				m.queue = append(m.queue, lead{near, i, l.steps + 1})
			}
		}
	}
	for m.path = m.path[:0]; best > 0; best = m.queue[best].from {
		m.path = append(m.path, m.queue[best].at)
	}
}

// stride is the step or quarter turn that goes on from a cell.
func (m *mind) stride(at image.Point, facing steer.Heading) walk.Act {
	switch m.next(at) {
	case facing:
		return walk.StepAhead
	case facing.Turned(steer.ToLeft):
		return walk.FaceLeft
	}
	return walk.FaceRight
}
