// Package draft holds levels as they are being drawn, whatever the game.
package draft

import (
	"image"
	"slices"
	"strings"
)

// Grid is rows of a game's symbols, one byte to a cell and all as long. It never
// changes, so that undo and background work can keep one.
type Grid []string

// Of makes a grid of rows, and ends the short ones in blanks.
func Of(rows []string, blank byte) Grid {
	size := image.Pt(0, len(rows))
	for _, row := range rows {
		size.X = max(size.X, len(row))
	}
	return Grid(rows).Resized(size, blank)
}

func build(size image.Point, symbol func(at image.Point) byte) Grid {
	g, row := make(Grid, size.Y), make([]byte, size.X)
	for y := range g {
		for x := range row {
			row[x] = symbol(image.Pt(x, y))
		}
		g[y] = string(row)
	}
	return g
}

// Size is the width and height in cells.
func (g Grid) Size() image.Point {
	if len(g) == 0 {
		return image.Point{}
	}
	return image.Pt(len(g[0]), len(g))
}

// Bounds covers every cell.
func (g Grid) Bounds() image.Rectangle { return image.Rectangle{Max: g.Size()} }

// At is a cell's symbol, and 0 beyond the edge.
func (g Grid) At(at image.Point) byte {
	if uint(at.Y) < uint(len(g)) && uint(at.X) < uint(len(g[at.Y])) {
		return g[at.Y][at.X]
	}
	return 0
}

// Find lists the cells that hold any of some symbols, in reading order.
func (g Grid) Find(symbols string) (cells []image.Point) {
	for y, row := range g {
		for x := range len(row) {
			if strings.IndexByte(symbols, row[x]) >= 0 {
				cells = append(cells, image.Pt(x, y))
			}
		}
	}
	return cells
}

// Resized cuts or grows the grid at its right and its foot.
func (g Grid) Resized(size image.Point, blank byte) Grid {
	return build(size, func(at image.Point) byte {
		if symbol := g.At(at); symbol != 0 {
			return symbol
		}
		return blank
	})
}

// Part is a copy of an area within the grid.
func (g Grid) Part(area image.Rectangle) Grid {
	return build(area.Size(), func(at image.Point) byte { return g.At(at.Add(area.Min)) })
}

// Stamped lays a piece with its top left at a cell. What overhangs is left out.
func (g Grid) Stamped(piece Grid, corner image.Point) Grid {
	return build(g.Size(), func(at image.Point) byte {
		if symbol := piece.At(at.Sub(corner)); symbol != 0 {
			return symbol
		}
		return g.At(at)
	})
}

// Painted changes some cells, each once however often it is listed.
func (g Grid) Painted(cells []image.Point, paint func(under byte) byte) Grid {
	rows := make([][]byte, len(g))
	for _, at := range cells {
		if under := g.At(at); under != 0 {
			if rows[at.Y] == nil {
				rows[at.Y] = []byte(g[at.Y])
			}
			rows[at.Y][at.X] = paint(under)
		}
	}
	painted := slices.Clone(g)
	for y, row := range rows {
		if row != nil {
			painted[y] = string(row)
		}
	}
	return painted
}

// Arrows are the symbols that point somewhere, clockwise. They turn with a grid.
const Arrows = "^>v<"

// TurnedArrow is a symbol after a quarter turn clockwise.
func TurnedArrow(symbol byte) byte {
	if i := strings.IndexByte(Arrows, symbol); i >= 0 {
		return Arrows[(i+1)%len(Arrows)]
	}
	return symbol
}

// Turned is the grid after a quarter turn clockwise.
func (g Grid) Turned() Grid {
	size := g.Size()
	return build(image.Pt(size.Y, size.X), func(at image.Point) byte { return TurnedArrow(g[size.Y-1-at.X][at.Y]) })
}

// Flipped has left and right exchanged.
func (g Grid) Flipped() Grid {
	return build(g.Size(), func(at image.Point) byte {
		symbol := g[at.Y][len(g[at.Y])-1-at.X]
		if symbol == '<' || symbol == '>' {
			return TurnedArrow(TurnedArrow(symbol))
		}
		return symbol
	})
}
