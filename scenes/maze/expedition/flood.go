package expedition

import (
	"image"

	"coverdisk/engine/steer"
	"coverdisk/scenes/maze/plan"
)

const everywhere = 1 << 30

// Flood finds the steps from one cell to others, again and again without allocating.
type Flood struct {
	Cells []image.Point // that it reached, nearest first
	steps plan.Grid[int32]
}

// NewFlood makes one for a maze of a size.
func NewFlood(size image.Point) *Flood { return &Flood{steps: plan.NewGrid[int32](size)} }

// Spread goes up to so many steps through the cells that are open.
func (f *Flood) Spread(from image.Point, most int, open func(image.Point) bool) {
	for _, at := range f.Cells {
		f.steps.Set(at, 0)
	}
	f.Cells = append(f.Cells[:0], from)
	f.steps.Set(from, 1)
	for i := 0; i < len(f.Cells) && f.Steps(f.Cells[i]) < most; i++ {
		for _, h := range steer.Headings {
			if near := f.Cells[i].Add(h.Step()); f.steps.At(near) == 0 && open(near) {
				f.steps.Set(near, f.steps.At(f.Cells[i])+1)
				f.Cells = append(f.Cells, near)
			}
		}
	}
}

// Steps is -1 for a cell that it did not reach.
func (f *Flood) Steps(to image.Point) int { return int(f.steps.At(to)) - 1 }

// Towards is the cell that lies so many steps along the way to one that it reached.
func (f *Flood) Towards(to image.Point, steps int) image.Point {
	for h := steer.Up; f.Steps(to) > steps; h = h.Turned(steer.ToRight) {
		if near := to.Add(h.Step()); f.Steps(near) == f.Steps(to)-1 {
			to = near
		}
	}
	return to
}
