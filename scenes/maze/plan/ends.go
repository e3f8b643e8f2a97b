package plan

import (
	"image"
	"slices"

	"coverdisk/engine/steer"
)

// Maze is a plan with its ends chosen for one game.
type Maze struct {
	*Plan
	Start  image.Point
	Facing steer.Heading
	Exits  []image.Point

	distances Grid[int32]
}

// vast is so many passages that anywhere has room for a start far from it.
const vast = 1 << 20

// WithEnds chooses whichever of the start and the exit the plan leaves open,
// far from the other.
func (p *Plan) WithEnds(seed uint64) *Maze {
	m, dice := &Maze{Plan: p, Exits: p.Exits, distances: NewGrid[int32](p.Size())}, NewDice(seed, 1)
	switch {
	case len(m.Exits) > 0:
	case p.Start != nil:
		m.flood(*p.Start)
		m.Exits = []image.Point{m.pickFar(dice)}
	case p.Passages > vast:
		m.Exits = []image.Point{m.pick(dice, 0)}
	default:
		// Whatever lies far from some point is out on a limb, with room for a start far from it.
		m.flood(m.pick(dice, 0))
		m.Exits = []image.Point{m.pickFar(dice)}
	}
	if m.flood(m.Exits...); p.Start != nil {
		m.Start = *p.Start
	} else {
		m.Start = m.pickFar(dice)
	}
	m.Facing = p.longestView(m.Start)
	return m
}

// flood gives each passage that can be reached from some cells its distance
// from them, plus one. Concrete gets -1, so that a step looks at one grid only.
func (m *Maze) flood(from ...image.Point) {
	row, known := int32(m.Size().X+2), m.distances.cells
	for i, cell := range m.cells.cells {
		known[i] = int32(min(cell, passage)) - 1
	}
	var ring, next []int32
	for _, at := range from {
		m.distances.Set(at, 1)
		ring = append(ring, m.distances.index(at))
	}
	for distance := int32(2); len(ring) > 0; distance++ {
		for _, i := range ring {
			for _, near := range [4]int32{i - row, i - 1, i + 1, i + row} {
				if known[near] == 0 {
					known[near], next = distance, append(next, near)
				}
			}
		}
		ring, next = next, ring[:0]
	}
}

// pickFar picks a site that is at least two thirds as far as the farthest.
func (m *Maze) pickFar(dice *Dice) image.Point {
	farthest := int32(0)
	for i, cell := range m.cells.cells {
		if cell == site {
			farthest = max(farthest, m.distances.cells[i])
		}
	}
	return m.pick(dice, max((2*farthest+3)/3, 2))
}

// pick picks any site whose entry in distances is at least so much.
func (m *Maze) pick(dice *Dice, least int32) image.Point {
	chosen, count := 0, 0
	for i, cell := range m.cells.cells {
		if cell == site && m.distances.cells[i] >= least {
			if count++; dice.Roll(count) == 0 {
				chosen = i
			}
		}
	}
	return m.cells.point(int32(chosen))
}

func (p *Plan) longestView(from image.Point) (best steer.Heading) {
	longest := 0
	for _, h := range steer.Headings {
		length := 0
		for p.Open(from.Add(h.Step().Mul(length + 1))) {
			length++
		}
		if length > longest {
			best, longest = h, length
		}
	}
	return best
}

// Distance is the fewest steps from a cell to an exit, or -1 if none leads there.
func (m *Maze) Distance(from image.Point) int { return max(int(m.distances.At(from)), 0) - 1 }

// Shortest is a shortest route from the start to an exit, with as few turns as
// going straight on where possible gives.
func (m *Maze) Shortest() []image.Point {
	route, h := []image.Point{m.Start}, m.Facing
	for at := m.Start; m.Distance(at) > 0; route = append(route, at) {
		for m.Distance(at.Add(h.Step())) != m.Distance(at)-1 {
			h = h.Turned(steer.ToRight)
		}
		at = at.Add(h.Step())
	}
	return route
}

// NearestExit is the one to which the arrow points, as the crow flies.
func (m *Maze) NearestExit(from image.Point) image.Point {
	square := func(exit image.Point) int { d := exit.Sub(from); return d.X*d.X + d.Y*d.Y }
	return slices.MinFunc(m.Exits, func(a, b image.Point) int { return square(a) - square(b) })
}
