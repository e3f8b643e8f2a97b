package solver

// cuts knows, for every free cell of a region, how a box put there would split
// the region. One depth-first search answers for all of them.
type cuts struct {
	g     *grid
	cells []cutCell
	// Visits are numbered on from base, so that old ones need no clearing.
	base, clock uint32
	root        uint32 // the number of the last search's first visit
}

type cutCell struct {
	order, size uint32 // when it was visited, and how many cells lie below it
	severs      uint8  // the sides whose subtrees hang on this cell alone
	split       split
	known       bool
}

// split is what a box on one cell does to the floor around it.
type split struct {
	joined [4]uint8  // for each free side, the sides that can be walked to from it
	room   [4]uint16 // and the cells
	pieces uint8
}

func newCuts(g *grid) *cuts { return &cuts{g: g, cells: make([]cutCell, g.size())} }

// forget starts again, for a grid that has changed.
func (k *cuts) forget() {
	if k.clock > 1<<31 {
		clear(k.cells)
		k.clock = 0
	}
	k.base = k.clock
}

// search covers the region of a free cell.
func (k *cuts) search(root cell) {
	k.root = k.clock + 1
	k.visit(root)
}

func (k *cuts) covered(c cell) bool { return k.cells[c].order > k.base }

func (k *cuts) visit(c cell) (low uint32) {
	k.clock++
	order, severs := k.clock, uint8(0)
	me := &k.cells[c]
	me.order, low = order, order
	for s, n := range &k.g.next[c] {
		if k.g.solid[n] {
			continue
		}
		if seen := k.cells[n].order; seen > k.base {
			low = min(low, seen)
		} else if below := k.visit(n); below >= order {
			severs |= 1 << s
		} else {
			low = min(low, below)
		}
	}
	me.size, me.severs, me.known = k.clock-order+1, severs, false
	return low
}

// at describes a cell of the region that was last searched.
func (k *cuts) at(c cell) *split {
	me := &k.cells[c]
	if me.known {
		return &me.split
	}
	me.known, me.split = true, split{}
	next, rest, restRoom := &k.g.next[c], uint8(0), k.clock-k.root
	for s, n := range next {
		if !k.g.solid[n] {
			rest |= 1 << s
		}
	}
	for s, n := range next {
		if me.severs>>s&1 == 0 {
			continue
		}
		top, piece := &k.cells[n], uint8(0)
		for t, m := range next {
			if rest>>t&1 != 0 && k.cells[m].order-top.order < top.size {
				piece |= 1 << t
			}
		}
		me.split.add(piece, top.size)
		rest, restRoom = rest&^piece, restRoom-top.size
	}
	if rest != 0 {
		me.split.add(rest, restRoom)
	}
	return &me.split
}

func (p *split) add(sides uint8, room uint32) {
	p.pieces++
	for s := range p.joined {
		if sides>>s&1 != 0 {
			p.joined[s], p.room[s] = sides, uint16(room)
		}
	}
}

// joins gives split.joined for every free cell of the grid.
func (k *cuts) joins() [][4]uint8 {
	joined := make([][4]uint8, len(k.cells))
	k.forget()
	for i, solid := range k.g.solid {
		if c := cell(i); !solid {
			if !k.covered(c) {
				k.search(c)
			}
			joined[c] = k.at(c).joined
		}
	}
	return joined
}
