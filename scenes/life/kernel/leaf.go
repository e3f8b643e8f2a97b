package kernel

// LeafSide is the side of a leaf in cells.
const LeafSide = 16

// Leaf holds a row in each element, with column x in bit x.
type Leaf [LeafSide]uint16

// A Tray is room for Middles to work in.
type Tray struct {
	window  Window
	squares [4][4]Leaf
	middles [4]Leaf
}

// Middles finds the middle of each square of four leaves, given row by row, after up to eight generations.
func (k *Kernel) Middles(t *Tray, squares [][4]Leaf, middles []Leaf, generations int) {
	for ; len(squares) >= 4; squares, middles = squares[4:], middles[4:] {
		k.fourMiddles(&t.window, (*[4][4]Leaf)(squares), (*[4]Leaf)(middles), generations)
	}
	if len(squares) > 0 {
		copy(t.squares[:], squares)
		k.fourMiddles(&t.window, &t.squares, &t.middles, generations)
		copy(middles, t.middles[:len(squares)])
	}
}

func (k *Kernel) fourMiddles(w *Window, squares *[4][4]Leaf, middles *[4]Leaf, generations int) {
	if k.isLife && k.path.folded != nil {
		k.path.folded(squares, middles, generations)
		return
	}
	// In the quarters of a window, they spoil each other only as far in as their edges are spoilt anyway.
	for band := range 4 {
		left, right := squares[band&2][band&1*2:], squares[band&2+1][band&1*2:]
		a, b, c, d := &left[0], &left[1], &right[0], &right[1]
		for y := range LeafSide {
			*w.Row(band*LeafSide + y) = uint64(a[y]) | uint64(b[y])<<16 | uint64(c[y])<<32 | uint64(d[y])<<48
		}
	}
	if generations > 0 {
		k.Run(w, generations)
	}
	for y := range LeafSide {
		upper, lower := *w.Row(y + 8), *w.Row(y + 40)
		middles[0][y], middles[1][y] = uint16(upper>>8), uint16(upper>>40)
		middles[2][y], middles[3][y] = uint16(lower>>8), uint16(lower>>40)
	}
}
