package solver

import (
	"slices"

	"coverdisk/scenes/garbage/sokoban"
)

// sweeper tries the obvious on a large level: walk to the nearest box, push it
// to the nearest goal that is due, and never look back. It looks no further than
// it must, where one position of a search costs boxes times floor.
type sweeper struct {
	*grid
	dead      []bool
	collector cell
	due       []bool // goals that may be filled now, or have been
	pushes    []sokoban.Push

	walk, round walker
	touched     marks
	sides       []uint8 // of a touched cell, those on which the collector has stood
	landings    []landing
	work        int
}

const (
	// minSweep is the size, in boxes times floor, from which a sweep is tried. Below
	// it the search is quick too, and its solutions can be shortened.
	minSweep = 20_000
	// maxSweepWork bounds the effort of storing one box, in cells visited.
	maxSweepWork = 3_000_000
	// maxDetour is how many cells are searched for a way round a box.
	maxDetour = 200
)

// sweep gives the pushes that solve a task, if it is easy enough.
func sweep(t *task, stopped func() bool) ([]sokoban.Push, bool) {
	s := &sweeper{
		grid: newGrid(t.floor), dead: t.dead, collector: t.starts[0].collector, due: make([]bool, t.size()),
		walk: newWalker(t.floor), round: newWalker(t.floor),
		touched: newMarks(t.floor), sides: make([]uint8, t.size()),
	}
	layers := s.peel(t)
	s.place(t.starts[0].boxes)
	for _, layer := range slices.Backward(layers) {
		empty := 0
		for _, goal := range layer {
			s.due[goal] = true
			empty += int(bit(!s.solid[goal]))
		}
		// A box against a wall has few goals to choose from, so it chooses first.
		for _, wanted := range []func(cell) bool{s.byWall, func(cell) bool { return true }} {
			for empty > 0 && !stopped() && s.storeNearest(wanted) {
				empty--
			}
		}
		if empty > 0 {
			return nil, false
		}
	}
	return s.pushes, len(s.pushes) > 0
}

// peel parts the goals into layers, outermost first: the boxes of each can be
// pulled off while those of the later ones are all in place.
func (s *sweeper) peel(t *task) (layers [][]cell) {
	left, anywhere := slices.Clone(t.targets), t.set([]cell{0})
	outside := slices.IndexFunc(t.starts[0].boxes, func(c cell) bool { return !t.target[c] })
	for outside >= 0 && len(left) > 0 && len(layers) < sokoban.MaxSide {
		s.place(left)
		s.enter(t.starts[0].boxes[outside])
		var layer []cell
		left = slices.DeleteFunc(left, func(c cell) bool {
			comes := s.movable(pulling, c, anywhere)
			if comes {
				layer = append(layer, c)
			}
			return comes
		})
		if layer == nil {
			break
		}
		layers = append(layers, layer)
	}
	return append(layers, left)
}

func (s *sweeper) byWall(c cell) bool { return slices.Contains(s.next[c][:], 0) }

// storeNearest stores the nearest of the wanted boxes that can be stored.
func (s *sweeper) storeNearest(wanted func(box cell) bool) (stored bool) {
	s.work = 0
	s.walk.spread(s.grid, s.collector, func(at cell) bool {
		for d, box := range &s.next[at] {
			if box != 0 && s.solid[box] && !s.due[box] && wanted(box) && s.store(box, side(d)^2) {
				stored = true
				break
			}
		}
		return stored || s.work > maxSweepWork
	})
	return stored
}

// store pushes a box to the nearest goal that is due, beginning on one side of it.
func (s *sweeper) store(box cell, from side) bool {
	s.solid[box] = false
	s.touched.clear()
	s.landings = s.landings[:0]
	s.land(landing{at: box, side: from})
	for i := 0; i < len(s.landings) && s.work <= maxSweepWork; i++ {
		l := s.landings[i]
		if s.due[l.at] {
			s.solid[l.at], s.collector = true, s.next[l.at][l.side]
			s.pushes = s.spell(s.pushes, s.landings, l)
			return true
		}
		s.work++
		joined := s.joined(l)
		s.sides[l.at] |= joined
		for turn := range side(4) {
			if d := l.side ^ turn; joined>>d&1 != 0 {
				if to := s.step(pushing, l.at, d); !s.dead[to] {
					s.land(landing{to, d, int32(i), l.steps + 1})
				}
			}
		}
	}
	s.solid[box] = true
	return false
}

func (s *sweeper) land(l landing) {
	if !s.touched.has(l.at) {
		s.touched.add(l.at)
		s.sides[l.at] = 0
	}
	if s.sides[l.at]>>l.side&1 == 0 {
		s.sides[l.at] |= 1 << l.side
		s.landings = append(s.landings, l)
	}
}

// joined is the sides of a landed box that the collector can reach by a short walk.
func (s *sweeper) joined(l landing) (sides uint8) {
	open := s.pinch(l.at) == 0
	if !open {
		s.solid[l.at] = true
		s.round.spread(s.grid, s.next[l.at][l.side], func(cell) bool { return len(s.round.queue) > maxDetour })
		s.solid[l.at] = false
		s.work += len(s.round.queue)
	}
	for d, c := range &s.next[l.at] {
		if !s.solid[c] && (open || s.round.seen.has(c)) {
			sides |= 1 << d
		}
	}
	return sides
}
