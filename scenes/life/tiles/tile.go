package tiles

import (
	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/kernel"
)

type tile struct {
	// near is the 3×3 tiles around this one, row by row. Direction d's opposite
	// is 8−d. Where there is no tile it holds nowhere, which is always empty.
	near  [9]*tile
	at    cells.Point
	seam  *seam      // set if the tile's window crosses an edge of the torus
	stir  directions // the tiles that its last change can affect
	face  uint8      // which of both is the present
	awake bool
	both  *[2]kernel.Tile // allocated apart: with no pointers, it starts on a cache line
}

var nowhere = &tile{both: new([2]kernel.Tile)}

func (t *tile) now() *kernel.Tile  { return &t.both[t.face&1] }
func (t *tile) next() *kernel.Tile { return &t.both[^t.face&1] }

// directions has bit d set for near[d].
type directions uint16

// reach gives the tiles within a stride of some cells, from the union of their
// rows: those in the top margin, all of them, and those in the bottom margin.
func reach(top, all, bottom uint64) directions {
	return reachAcross(top) | reachAcross(all)<<3 | reachAcross(bottom)<<6
}

func reachAcross(columns uint64) (d directions) {
	const margin = 1<<Stride - 1
	if columns&(margin<<Stride) != 0 {
		d |= 1
	}
	if columns != 0 {
		d |= 2
	}
	if columns&(margin<<Side) != 0 {
		d |= 4
	}
	return d
}

// liveReach gives the tiles within a stride of a live cell of this one.
func (t *tile) liveReach() directions {
	var bands [Side / Stride]uint64
	var all uint64
	for y, row := range t.now() {
		bands[y/Stride] |= row
		all |= row
	}
	return reach(bands[0], all, bands[len(bands)-1])
}

func (t *tile) neighbour(d int) cells.Point {
	return cells.Point{X: t.at.X + int64(d%3-1), Y: t.at.Y + int64(d/3-1)}
}

// farthest is the last tile whose neighbours lie wholly on the plane.
const farthest = cells.Reach/Side - 3

// tileAt finds a tile, or makes it and links it to its neighbours.
func (f *Field) tileAt(at cells.Point) *tile {
	if t := f.tiles[at]; t != nil {
		return t
	}
	t := &tile{at: at, seam: f.seamAt(at), both: new([2]kernel.Tile)}
	f.tiles[at] = t
	f.atEdge = f.atEdge || max(at.X, -at.X, at.Y, -at.Y) > farthest
	for d := range t.near {
		t.near[d] = nowhere
		if other := f.tiles[t.neighbour(d)]; other != nil {
			t.near[d], other.near[8-d] = other, t
		}
	}
	return t
}

// sweep drops the tiles that are empty and asleep. Doing so only when their
// number has grown spares a flickering edge from making its tiles over and over.
func (f *Field) sweep() {
	for at, t := range f.tiles {
		if !t.awake && *t.now() == (kernel.Tile{}) {
			for d, other := range t.near {
				if other != nowhere {
					other.near[8-d] = nowhere
				}
			}
			delete(f.tiles, at)
		}
	}
	f.sweepAt = len(f.tiles)*3/2 + 64
}
