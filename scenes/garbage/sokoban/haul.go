package sokoban

import "slices"

// Haul holds every way to push one box while the others stay where they are:
// with the fewest pushes, and among those the fewest moves.
type Haul struct {
	from *Position
	box  int
	// legs has an entry for each cell and the direction of the push into it.
	legs [][Dirs]leg
}

type leg struct {
	pushes, moves int32
	before        Dir // the direction of the push before this one
}

// Haul works out where the box on a cell can be taken.
func (p *Position) Haul(box int) *Haul {
	h := &Haul{from: p.Clone(), box: box, legs: make([][Dirs]leg, p.Cells())}
	others := p.Clone()
	others.boxes[box] = false
	blocks, w := findBlocks(others, box), newWalker(p.Board)

	type arrival struct {
		cell int
		dir  Dir
	}
	var queue []arrival
	// extend tries each push of the box on cell from the sides that w reached.
	extend := func(cell int, came Dir, so leg) {
		for d := range Dirs {
			behind, to := p.Next(cell, d.Back()), p.Next(cell, d)
			if !w.reached(behind) || !others.Free(to) {
				continue
			}
			next, known := leg{so.pushes + 1, so.moves + w.steps[behind] + 1, came}, &h.legs[to][d]
			if known.pushes == 0 {
				queue = append(queue, arrival{to, d})
			}
			if known.pushes == 0 || known.pushes == next.pushes && next.moves < known.moves {
				*known = next
			}
		}
	}
	w.spread(p, p.Collector, func(int) bool { return false })
	extend(box, 0, leg{})
	var sides []int
	for i := 0; i < len(queue); i++ {
		a := queue[i]
		behind := p.Next(a.cell, a.dir.Back())
		// Knowing which sides are joined stops a walk from searching the whole
		// board for a side that it cannot reach.
		sides = sides[:0]
		for d := range Dirs {
			if side := p.Next(a.cell, d); others.Free(side) && blocks.edge(a.cell, side) == blocks.edge(a.cell, behind) {
				sides = append(sides, side)
			}
		}
		others.boxes[a.cell] = true
		w.spread(others, behind, func(int) bool {
			for len(sides) > 0 && w.reached(sides[len(sides)-1]) {
				sides = sides[:len(sides)-1]
			}
			return len(sides) == 0
		})
		others.boxes[a.cell] = false
		extend(a.cell, a.dir, h.legs[a.cell][a.dir])
	}
	return h
}

// Box is the cell of the box that is to be moved.
func (h *Haul) Box() int { return h.box }

// Reaches reports whether the box can be taken to another cell.
func (h *Haul) Reaches(cell int) bool { return cell != h.box && h.legs[cell] != [Dirs]leg{} }

// Stuck reports whether the box cannot be moved at all.
func (h *Haul) Stuck() bool {
	for d := range Dirs {
		if h.Reaches(h.from.Next(h.box, d)) {
			return false
		}
	}
	return true
}

// To gives the steps that take the box to a cell which it Reaches.
func (h *Haul) To(cell int) Line {
	line, _ := h.from.Clone().Perform(h.shifts(cell))
	return line
}

// shifts are the box's own steps on the way there.
func (h *Haul) shifts(cell int) []Push {
	var best leg
	var dir Dir
	for d, l := range h.legs[cell] {
		if l.pushes > 0 && (best.pushes == 0 || l.pushes < best.pushes || l.pushes == best.pushes && l.moves < best.moves) {
			best, dir = l, Dir(d)
		}
	}
	pushes := make([]Push, best.pushes)
	for i := range slices.Backward(pushes) {
		pushes[i] = Push{h.from.Next(cell, dir.Back()), dir}
		cell, dir = pushes[i].Box, h.legs[cell][dir].before
	}
	return pushes
}

// blocks are the biconnected components of the free cells. The collector can
// walk round a box from one side to another exactly when both edges from the
// box's cell lie in one block.
type blocks struct {
	order []int32 // when a depth-first search first met each cell
	block []int32 // the block of the edge by which it did
}

func findBlocks(p *Position, root int) blocks {
	b := blocks{make([]int32, p.Cells()), make([]int32, p.Cells())}
	var open []int
	var clock int32
	var visit func(cell int) (low int32)
	visit = func(cell int) int32 {
		clock++
		b.order[cell] = clock
		low := clock
		for d := range Dirs {
			next := p.Next(cell, d)
			if !p.Free(next) {
				continue
			}
			if b.order[next] != 0 {
				low = min(low, b.order[next])
				continue
			}
			mark := len(open)
			open = append(open, next)
			below := visit(next)
			low = min(low, below)
			if below >= b.order[cell] {
				for _, member := range open[mark:] {
					b.block[member] = b.order[next]
				}
				open = open[:mark]
			}
		}
		return low
	}
	visit(root)
	return b
}

// edge names the block of the edge between two neighbouring cells.
func (b blocks) edge(one, other int) int32 {
	if b.order[one] > b.order[other] {
		return b.block[one]
	}
	return b.block[other]
}
