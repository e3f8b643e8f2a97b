// Package war is Life with up to four cultures on one small torus. Who lives
// and dies is Conway's rule alone. A survivor keeps its colour, a newborn takes
// that of most of its three parents, and three different parents give the
// fourth colour.
package war

import "math/bits"

// The arena's size. A column fits a word, and both two and three territories
// divide the width.
const (
	Width  = 78
	Height = 48
)

// Colour is a culture, from 0 to 3.
type Colour int

// Colours is the number of cultures, and Nobody the colour of an empty square.
const (
	Colours        = 4
	Nobody  Colour = -1
)

// Cell is a square of the arena. Any coordinates will do: they wrap.
type Cell struct{ X, Y int }

// Wrapped is the same square, with coordinates inside the arena.
func (c Cell) Wrapped() Cell {
	return Cell{(c.X%Width + Width) % Width, (c.Y%Height + Height) % Height}
}

// Arena is the torus: for each column and colour, a bit for each row.
type Arena [Width][Colours]uint64

// At is the colour of a square.
func (a *Arena) At(c Cell) Colour {
	c = c.Wrapped()
	for colour, column := range a[c.X] {
		if column>>c.Y&1 == 1 {
			return Colour(colour)
		}
	}
	return Nobody
}

// Set plants a cell, or with Nobody clears it.
func (a *Arena) Set(c Cell, colour Colour) {
	c = c.Wrapped()
	for other := range a[c.X] {
		a[c.X][other] &^= 1 << c.Y
	}
	if colour != Nobody {
		a[c.X][colour] |= 1 << c.Y
	}
}

// Census is the number of cells of each colour.
type Census [Colours]int

// Census counts the cells.
func (a *Arena) Census() (census Census) {
	for x := range a {
		for colour, column := range a[x] {
			census[colour] += bits.OnesCount64(column)
		}
	}
	return census
}

// A tally counts the cells in each square of a column and the two beside it.
type tally struct{ low, high uint64 }

func add(a, b, c uint64) tally { return tally{a ^ b ^ c, a&b | (a^b)&c} }

func tallyOf(column uint64) tally {
	const all = 1<<Height - 1
	return add(column<<1&all|column>>(Height-1), column, column>>1|column<<(Height-1)&all)
}

// Step runs one generation.
func (a *Arena) Step() {
	// Both have the far column added at each end, to close the torus.
	var alive [Width + 2]tally
	var kin [Width + 2][Colours]tally
	for i := range alive {
		columns := &a[(i+Width-1)%Width]
		if everyone := columns[0] | columns[1] | columns[2] | columns[3]; everyone != 0 {
			alive[i] = tallyOf(everyone)
			for colour, column := range columns {
				kin[i][colour] = tallyOf(column)
			}
		}
	}
	for x := range a {
		ones := add(alive[x].low, alive[x+1].low, alive[x+2].low)
		twos := add(alive[x].high, alive[x+1].high, alive[x+2].high)
		// Of the 3×3 total, 3 lives and 4 stays as it is.
		three := ones.low & (ones.high ^ twos.low) &^ twos.high
		four := (ones.high&twos.low ^ twos.high) &^ (ones.low | (ones.high ^ twos.low))
		born := three
		for colour, column := range a[x] {
			born &^= column
			a[x][colour] = column & (three | four)
		}
		if born != 0 {
			inherit(&a[x], born, &kin[x], &kin[x+1], &kin[x+2])
		}
	}
}

// inherit gives the newborns of a column their colours.
func inherit(column *[Colours]uint64, born uint64, west, here, east *[Colours]tally) {
	var absent [Colours]uint64
	mixed := born
	for colour := range column {
		ones := add(west[colour].low, here[colour].low, east[colour].low)
		most := ones.high | west[colour].high | here[colour].high | east[colour].high
		column[colour] |= born & most
		mixed &^= most
		absent[colour] = ^ones.low
	}
	for colour := range column {
		column[colour] |= mixed & absent[colour]
	}
}
