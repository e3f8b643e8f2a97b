package plan

import (
	"image"
	"slices"
)

// markSites marks the passages that are no margin: those with a block
// somewhere in each of the four directions, which suits an outline of any
// shape. A maze with too few of them has no outer wall, and so no margin but
// what lies beyond its outermost blocks.
func (p *Plan) markSites() {
	size := p.Size()
	rowOf := func(y int) []uint8 { return p.cells.cells[p.cells.index(image.Pt(0, y)):][:size.X] }
	rows, columns, box := make([]extent, size.Y), make([]extent, size.X), image.Rectangle{}
	for y := range rows {
		for x, cell := range rowOf(y) {
			if cell == concrete {
				rows[y].reach(x)
				columns[x].reach(y)
			}
		}
		box = box.Union(image.Rect(rows[y].from, y, rows[y].to, y+1))
	}
	mark := func(area image.Rectangle, walledOnly bool) (marked, passages int) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x, row := area.Min.X, rowOf(y); x < area.Max.X; x++ {
				if row[x] == concrete {
					continue
				}
				if passages++; !walledOnly || rows[y].holds(x) && columns[x].holds(y) {
					row[x], marked = site, marked+1
				}
			}
		}
		return marked, passages
	}
	if walled, boxed := mark(box, true); boxed < 2 {
		mark(image.Rectangle{Max: size}, false)
	} else if walled < max(boxed/8, 2) {
		mark(box, false)
	}
}

// extent is the stretch of a row or column from its first block to its last.
type extent struct{ from, to int }

func (e *extent) reach(i int) {
	if e.to == 0 {
		e.from = i
	}
	e.to = i + 1
}

func (e extent) holds(i int) bool { return e.from <= i && i < e.to }

// connect checks that the maze can be played, and keeps as sites only those
// from which it can.
func (r *reader) connect() error {
	r.markSites()
	reached := NewGrid[int32](r.Size())
	ends := r.Exits
	if r.Start != nil {
		ends = []image.Point{*r.Start}
	} else if len(ends) == 0 {
		if ends = r.largestPart(&reached); ends == nil {
			return r.fault(image.Point{}, "the maze has no passage long enough for a start and an exit")
		}
		clear(reached.cells)
	}
	r.Passages = r.flood(&reached, ends, nil)
	room := false // for an end apart from those
	for i, cell := range r.cells.cells {
		if cell == site && reached.cells[i] == 0 {
			r.cells.cells[i] = passage
		}
		room = room || cell == site && reached.cells[i] > 1
	}
	switch {
	case r.Start != nil && len(r.Exits) > 0:
		return r.dropExits(&reached)
	case room:
		return nil
	case r.Start != nil:
		return r.fault(*r.Start, "no passage leads from the start into the maze")
	}
	return r.fault(ends[0], "this exit cannot be reached from inside the maze")
}

// largestPart finds a cell in the connected part that has the most sites, if
// any has two.
func (r *reader) largestPart(reached *Grid[int32]) (best []image.Point) {
	most, sites := 1, 0
	count := func(ring []int32) {
		for _, i := range ring {
			if r.cells.cells[i] == site {
				sites++
			}
		}
	}
	for i, cell := range r.cells.cells {
		if cell == site && reached.cells[i] == 0 {
			at := r.cells.point(int32(i))
			sites = 0
			if r.flood(reached, []image.Point{at}, count); sites > most {
				best, most = []image.Point{at}, sites
			}
		}
	}
	return best
}

// dropExits leaves out the exits that cannot be reached, so long as one can.
func (r *reader) dropExits(reached *Grid[int32]) error {
	const cause = "this exit cannot be reached from the start"
	first := r.Exits[0]
	r.Exits = slices.DeleteFunc(r.Exits, func(exit image.Point) bool {
		cutOff := reached.At(exit) == 0
		if cutOff && len(r.problems) < maxProblems {
			r.problems = append(r.problems, r.fault(exit, cause).Error())
		}
		return cutOff
	})
	if len(r.Exits) == 0 {
		return r.fault(first, cause)
	}
	return nil
}
