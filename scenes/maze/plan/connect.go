package plan

import (
	"image"
	"slices"
)

// reached is added to a cell while the checker finds out what is connected.
const reached uint8 = 4

// connect checks that the maze can be played, and keeps as sites only those
// from which it can.
func (r *checker) connect() error {
	r.markSites()
	origins := r.Exits
	if r.Start != nil {
		origins = []image.Point{*r.Start}
	} else if len(origins) == 0 {
		if origins = r.largestPart(); origins == nil {
			return r.fault(image.Point{}, "the maze has no passage long enough for a start and an exit")
		}
	}
	room := 0 // sites for an end apart from those
	for _, at := range origins {
		if r.cells.At(at)&site != 0 {
			room--
		}
		passages, sites := r.fill(r.cells.index(at))
		r.Passages, room = r.Passages+passages, room+sites
	}
	var err error
	switch {
	case r.Start != nil && len(r.Exits) > 0:
		err = r.dropExits()
	case room > 0:
	case r.Start != nil:
		err = r.fault(*r.Start, "no passage leads from the start into the maze")
	default:
		err = r.fault(origins[0], "this exit cannot be reached from inside the maze")
	}
	for i, cell := range r.cells.cells {
		r.cells.cells[i] = [8]uint8{passage: passage, site: passage, passage | reached: passage, site | reached: site}[cell&7]
	}
	return err
}

// fill marks as reached all that is connected to a cell, and counts it. It goes
// a stretch of a row at a time, which is several times kinder to memory than flood.
func (r *checker) fill(from int32) (passages, sites int) {
	cells, row := r.cells.cells, int32(r.Size().X+2)
	fresh := func(i int32) bool { return cells[i]-passage <= site-passage }
	for r.seeds = append(r.seeds[:0], from); len(r.seeds) > 0; {
		i := r.seeds[len(r.seeds)-1]
		if r.seeds = r.seeds[:len(r.seeds)-1]; !fresh(i) {
			continue
		}
		for fresh(i - 1) {
			i--
		}
		for first := i; fresh(i); i++ {
			passages, sites = passages+1, sites+int(cells[i]/site)
			cells[i] |= reached
			for _, near := range [2]int32{i - row, i + row} {
				if fresh(near) && (i == first || !fresh(near-1)) {
					r.seeds = append(r.seeds, near)
				}
			}
		}
	}
	return passages, sites
}

// largestPart finds a cell in the connected part that has the most sites, if
// any has two.
func (r *checker) largestPart() (best []image.Point) {
	most := 1
	for i, cell := range r.cells.cells {
		if cell != site {
			continue
		}
		if _, sites := r.fill(int32(i)); sites > most {
			best, most = []image.Point{r.cells.point(int32(i))}, sites
		}
	}
	for i := range r.cells.cells {
		r.cells.cells[i] &^= reached
	}
	return best
}

// dropExits leaves out the exits that cannot be reached, so long as one can.
func (r *checker) dropExits() error {
	const cause = "this exit cannot be reached from the start"
	first := r.Exits[0]
	r.Exits = slices.DeleteFunc(r.Exits, func(exit image.Point) bool {
		cutOff := r.cells.At(exit)&reached == 0
		if cutOff && len(r.problems) < maxNotices {
			r.problems = append(r.problems, r.fault(exit, cause).Error())
		}
		return cutOff
	})
	if len(r.Exits) == 0 {
		return r.fault(first, cause)
	}
	return nil
}
