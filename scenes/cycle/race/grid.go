// Package race holds the rules of Light Cycle.
package race

import (
	"image"
	"slices"

	"coverdisk/engine/steer"
)

// The arena's size in cells.
const (
	Width  = 80
	Height = 42
)

// The grid has a rim of wall, so that no step needs a bounds check.
const (
	stride = Width + 2
	// Cells is how many a Grid has.
	Cells = stride * (Height + 2)
)

// Cell is a place in the arena or on its rim.
type Cell int16

// CellAt is the cell at a point, counted from the arena's top left.
func CellAt(p image.Point) Cell { return Cell((p.Y+1)*stride + p.X + 1) }

// Point undoes CellAt.
func (c Cell) Point() image.Point { return image.Pt(int(c)%stride-1, int(c)/stride-1) }

// Around leads from a cell to its neighbours, by heading.
var Around = [4]Cell{steer.Up: -stride, steer.Right: 1, steer.Down: stride, steer.Left: -1}

// Next is the neighbour that way.
func (c Cell) Next(h steer.Heading) Cell { return c + Around[h] }

// From is the heading that leads here from a neighbour.
func (c Cell) From(neighbour Cell) steer.Heading {
	return steer.Heading(slices.Index(Around[:], c-neighbour))
}

// Grid says which cells hold a wall or a trail.
type Grid [Cells]bool

// Run is how many free cells lie in a line ahead of a cell.
func (g *Grid) Run(from Cell, h steer.Heading) int {
	run := 0
	for c := from.Next(h); !g[c]; c = c.Next(h) {
		run++
	}
	return run
}

// Exits is how many free neighbours a cell has.
func (g *Grid) Exits(c Cell) int {
	exits := 0
	for _, step := range Around {
		if !g[c+step] {
			exits++
		}
	}
	return exits
}

// Owner is a seat's claim on a cell of a Territory: the seat plus one.
type Owner uint8

const (
	unclaimed Owner = 0
	nobody    Owner = Riders + 1 // a wall, or a cell that two reach together
)

// Territory divides the free cells by who can reach each first.
type Territory struct {
	Owners [Cells]Owner
	Size   [Riders]int
	// Meets says which riders' territories touch.
	Meets [Riders][Riders]bool

	depth [Cells]int16
	queue [Cells]Cell
}

// Divide surveys a grid for riders at the given cells, of which 0 means a
// rider that is out. It returns how many cells it visited.
func (t *Territory) Divide(g *Grid, heads [Riders]Cell) int {
	t.Owners, t.Size, t.Meets = [Cells]Owner{}, [Riders]int{}, [Riders][Riders]bool{}
	end := 0
	for seat, head := range heads {
		if head != 0 {
			t.Owners[head], t.depth[head], t.queue[end] = Owner(seat+1), 0, head
			end++
		}
	}
	for i := 0; i < end; i++ {
		cell := t.queue[i]
		owner, depth := t.Owners[cell], t.depth[cell]+1
		if owner == nobody {
			continue
		}
		for _, step := range &Around {
			next := cell + step
			if g[next] {
				continue
			}
			switch other := t.Owners[next]; other {
			case unclaimed:
				t.Owners[next], t.depth[next], t.queue[end] = owner, depth, next
				end++
			case owner, nobody:
			default:
				t.Meets[owner-1][other-1], t.Meets[other-1][owner-1] = true, true
				if t.depth[next] == depth {
					t.Owners[next] = nobody
				}
			}
		}
		t.Size[owner-1]++
	}
	return end
}
