package draft

import (
	"image"

	"coverdisk/engine/steer"
)

// Span is the area that has two cells for opposite corners.
func Span(a, b image.Point) image.Rectangle {
	area := image.Rectangle{Min: a, Max: b}.Canon()
	area.Max = area.Max.Add(image.Pt(1, 1))
	return area
}

// Cells lists an area's, or only those on its rim.
func Cells(area image.Rectangle, rim bool) (cells []image.Point) {
	for i := range area.Dx() * area.Dy() {
		if at := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())); !rim || !at.In(area.Inset(1)) {
			cells = append(cells, at)
		}
	}
	return cells
}

// Flood lists the cells that join up with one and hold the same symbol.
func (g Grid) Flood(from image.Point) []image.Point {
	cells, seen := []image.Point{from}, map[image.Point]bool{from: true}
	for i := 0; i < len(cells) && from.In(g.Bounds()); i++ {
		for _, h := range steer.Headings {
			if next := cells[i].Add(h.Step()); !seen[next] && g.At(next) == g.At(from) {
				cells, seen[next] = append(cells, next), true
			}
		}
	}
	return cells
}

// Symmetry is the mirrors in which a stroke is repeated.
type Symmetry int

// The mirrors, which may stand together.
const (
	Across Symmetry = 1 << iota
	Down
	Symmetries
)

// Repeat adds the reflections of some cells in a grid of a size.
func (s Symmetry) Repeat(cells []image.Point, size image.Point) []image.Point {
	cells = cells[:len(cells):len(cells)]
	if s&Across != 0 {
		for _, at := range cells {
			cells = append(cells, image.Pt(size.X-1-at.X, at.Y))
		}
	}
	if s&Down != 0 {
		for _, at := range cells {
			cells = append(cells, image.Pt(at.X, size.Y-1-at.Y))
		}
	}
	return cells
}
