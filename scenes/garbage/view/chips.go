package view

import (
	"fmt"
	"image"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/garbage/sokoban"
)

// chip is a component that stands for some cells of wall.
type chip struct {
	cells image.Rectangle
	name  string
	kind  int // which of the sprite's frames
}

// packages are the shapes of chips, in cells, the most wanted first.
var packages = []image.Point{{2, 2}, {4, 1}, {1, 4}, {3, 1}, {1, 3}, {2, 1}, {1, 2}, {1, 1}}

// layChips covers the walls of a board with components.
func layChips(b *sokoban.Board) (chips []chip) {
	covered := make([]bool, b.Cells())
	cellsOf := func(r image.Rectangle) (cells []int) {
		for i := range r.Dx() * r.Dy() {
			cell, ok := b.Cell(r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx())))
			if !ok || !b.Wall(cell) || covered[cell] {
				return nil
			}
			cells = append(cells, cell)
		}
		return cells
	}
	for cell := range b.Cells() {
		if at := b.Point(cell); b.Wall(cell) && !besideFloor(b, at) && gfx.Scatter(cell, 1)%5 < 2 {
			covered[cell] = true
			chips = append(chips, chip{gfx.Box(at.X, at.Y, 1, 1), "capacitor", gfx.Scatter(cell, 1)})
		}
	}
	for _, size := range packages {
		for corner := range b.Cells() {
			at := b.Point(corner)
			r := gfx.Box(at.X, at.Y, size.X, size.Y)
			cells := cellsOf(r)
			for _, cell := range cells {
				covered[cell] = true
			}
			if cells != nil {
				chips = append(chips, chip{r, fmt.Sprintf("chip%dx%d", size.X, size.Y), gfx.Scatter(corner, 1)})
			}
		}
	}
	return chips
}

func besideFloor(b *sokoban.Board, at image.Point) bool {
	for d := range sokoban.Dirs {
		if cell, ok := b.Cell(at.Add(d.Offset())); ok && b.Floor(cell) {
			return true
		}
	}
	return false
}
