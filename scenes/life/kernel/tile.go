package kernel

const (
	// Margin is how much of its neighbours a tile's window holds, and so the most
	// generations that one run can give it.
	Margin = 8
	// TileSide is the side of the middle of a window.
	TileSide = Side - 2*Margin

	inner uint64 = (1<<TileSide - 1) << Margin
)

// Tile is the middle of a window: its rows in order, with their cells in the
// same bits as there, and the other bits clear.
type Tile [TileSide]uint64

// Gather fills a window from 3×3 tiles, given row by row.
func (k *Kernel) Gather(w *Window, near *[9]*Tile) { k.path.gather(w, near) }

// Scatter copies the middle of a window to next. It returns the columns in which
// that differs from now: within a margin of the top, anywhere, and within a
// margin of the bottom.
func (k *Kernel) Scatter(w *Window, now, next *Tile) (top, all, bottom uint64) {
	return k.path.scatter(w, now, next)
}

const bands = TileSide / Margin

func gatherPortable(w *Window, near *[9]*Tile) {
	fill := func(band int, west, middle, east *Tile, y int) {
		for i := range w {
			w[i][band&7] = west[y+i]>>TileSide | middle[y+i] | east[y+i]<<TileSide
		}
	}
	fill(0, near[0], near[1], near[2], TileSide-Margin)
	for band := range bands {
		fill(band+1, near[3], near[4], near[5], band*Margin)
	}
	fill(bands+1, near[6], near[7], near[8], 0)
}

func scatterPortable(w *Window, now, next *Tile) (top, all, bottom uint64) {
	var changes [bands]uint64
	for band := range changes {
		for i := range w {
			row := w[i][band+1] & inner
			next[band*Margin+i] = row
			changes[band] |= row ^ now[band*Margin+i]
		}
		all |= changes[band]
	}
	return changes[0], all, changes[bands-1]
}
