package tiles

import (
	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/kernel"
)

// A span is a run of columns, or of rows, that one tile holds.
type span struct {
	tile   int64
	from   int // within the tile
	to     int // within the range that was asked for
	length int
}

// spans cuts a range of columns or rows at the edges of tiles and, unless side
// is 0, at the seam of the torus. A small torus repeats within the range.
func spans(start int64, length int, side int64) []span {
	parts := make([]span, 0, 4)
	for to := 0; to < length; {
		at, room := start+int64(to), int64(length-to)
		if side > 0 {
			at = (at%side + side) % side
			room = min(room, side-at)
		}
		from := (at%Side + Side) % Side
		part := span{tile: (at - from) / Side, from: int(from), to: to, length: int(min(room, Side-from))}
		parts = append(parts, part)
		to += part.length
	}
	return parts
}

// A seam says where the window of a tile at the edge of a torus comes from, and
// how much of the tile is on the torus at all.
type seam struct {
	across, down  []span
	width, height int
}

func (f *Field) seamAt(at cells.Point) *seam {
	x, y := at.X*Side, at.Y*Side
	crosses := func(start, side int64) bool { return side > 0 && (start == 0 || start+Side+Stride > side) }
	if !crosses(x, f.rule.Width) && !crosses(y, f.rule.Height) {
		return nil
	}
	extent := func(start, side int64) int {
		if side == 0 {
			return Side
		}
		return int(min(Side, side-start))
	}
	return &seam{
		across: spans(x-Stride, kernel.Side, f.rule.Width),
		down:   spans(y-Stride, kernel.Side, f.rule.Height),
		width:  extent(x, f.rule.Width),
		height: extent(y, f.rule.Height),
	}
}

func (f *Field) computeOnSeam(t *tile, w *kernel.Window) {
	*w = kernel.Window{}
	for _, down := range t.seam.down {
		for _, across := range t.seam.across {
			source := f.tiles[cells.Point{X: across.tile, Y: down.tile}]
			if source == nil {
				continue
			}
			for i, row := range source.now()[down.from:][:down.length] {
				*w.Row(down.to + i) |= row >> (Stride + across.from) & (1<<across.length - 1) << across.to
			}
		}
	}
	f.kernel.Run(w, f.stride)
	for y := range t.seam.height {
		t.next()[y] = *w.Row(Stride + y) & ((1<<t.seam.width - 1) << Stride)
	}
	t.stir = 0
	if *t.next() != *t.now() {
		t.stir = 1<<9 - 1
	}
}

// wakeAcrossSeam wakes the tiles that t reads, which are those that read t.
func (f *Field) wakeAcrossSeam(t *tile) {
	for _, down := range t.seam.down {
		for _, across := range t.seam.across {
			f.wake(f.tileAt(cells.Point{X: across.tile, Y: down.tile}))
		}
	}
}
