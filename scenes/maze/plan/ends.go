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

// WithEnds chooses whichever of the start and the exit the plan leaves open,
// far from the other.
func (p *Plan) WithEnds(seed uint64) *Maze {
	m, dice := &Maze{Plan: p, Exits: p.Exits, distances: NewGrid[int32](p.Size())}, NewDice(seed, 1)
	if len(m.Exits) == 0 {
		// Whatever lies far from some point is out on a limb, with room for a start far from it.
		var from image.Point
		if p.Start != nil {
			from = *p.Start
		} else {
			from = m.pick(dice, 0)
		}
		p.flood(&m.distances, []image.Point{from}, nil)
		m.Exits = []image.Point{m.pickFar(dice)}
		clear(m.distances.cells)
	}
	if p.flood(&m.distances, m.Exits, nil); p.Start != nil {
		m.Start = *p.Start
	} else {
		m.Start = m.pickFar(dice)
	}
	m.Facing = p.longestView(m.Start)
	return m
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
func (m *Maze) Distance(from image.Point) int { return int(m.distances.At(from)) - 1 }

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
