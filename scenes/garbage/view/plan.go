package view

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/garbage/sokoban"
)

// The colours of a plan, which stands for a board whose cells are too small for sprites.
var (
	planWall      = gfx.RGB(0x767d99)
	planCollector = gfx.RGB(0xf04a5a)
	planStored    = gfx.RGB(0x2fb0e8)
	planObject    = gfx.RGB(0xff9630)
	planLocation  = gfx.RGB(0xb6f7de)
)

func planFloor(mask gfx.Colour) gfx.Colour { return gfx.Mix(mask, socket, 0.5) }

// planColour is that of what stands on a cell, if anything does.
func planColour(p *sokoban.Position, cell int) (gfx.Colour, bool) {
	switch {
	case p.Box(cell) && p.Goal(cell):
		return planStored, true
	case p.Box(cell):
		return planObject, true
	}
	return planLocation, p.Goal(cell)
}

// drawPlan draws the game as a plan.
func (t *Table) drawPlan(dst *ebiten.Image, m Marks) {
	p, size, seen := t.At(), t.Camera.size, t.Camera.seen()
	var ground, pieces gfx.Batch
	floor, lit := planFloor(t.mask()), gfx.Mix(planFloor(t.mask()), aqua, 0.45)
	groundOf := func(cell int) gfx.Colour {
		switch {
		case p.Wall(cell):
			return planWall
		case m.Haul != nil && m.Haul.Reaches(cell):
			return lit
		case p.Floor(cell):
			return floor
		}
		return gfx.Colour{}
	}
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		// A run of one ground is one rectangle, since there can be 65,000 cells.
		for x, row := seen.Min.X, y*p.Width; x < seen.Max.X; {
			first, colour := t.Camera.place(image.Pt(x, y)), groundOf(row+x)
			for ; x < seen.Max.X && groundOf(row+x) == colour; x++ {
				if piece, there := planColour(p, row+x); there {
					addPiece(&pieces, t.Camera.place(image.Pt(x, y)), piece, p.Box(row+x))
				}
			}
			ground.Fill(first.Union(t.Camera.place(image.Pt(x-1, y))), colour)
		}
	}
	whole := t.Camera.place(image.Point{}).Union(t.Camera.place(image.Pt(p.Width-1, p.Height-1)))
	for i := 0; size > 3 && i < max(p.Width, p.Height); i++ {
		ground.Fill(gfx.Box(whole.Min.X+i*size+size-1, whole.Min.Y, 1, whole.Dy()).Intersect(whole), dusk)
		ground.Fill(gfx.Box(whole.Min.X, whole.Min.Y+i*size+size-1, whole.Dx(), 1).Intersect(whole), dusk)
	}
	for i := 0; t.Warned() && i < len(t.lost); i++ {
		addPiece(&pieces, t.Camera.place(p.Point(t.lost[i])).Inset(-1), gfx.RGB(0xc8203c), true)
	}
	gfx.Fill(dst, whole.Inset(-3), gfx.Fade(socket, 0.85))
	ground.Draw(dst, nil)
	pieces.Draw(dst, nil)
	at := t.sliding(t.stride.from, p.Collector)
	collector := gfx.Box(at.X, at.Y, size, size)
	gfx.Oval(dst, collector.Inset(-5-gfx.Round(gfx.Wave(t.age, 60))), gfx.Fade(gfx.White, 0.3))
	gfx.Rounded(dst, collector.Inset(-1), gfx.White)
	gfx.Fill(dst, collector, planCollector)
}

// addPiece adds an object as a block, and a location as a ring.
func addPiece(pieces *gfx.Batch, r image.Rectangle, colour gfx.Colour, object bool) {
	if r.Dx() <= 3 {
		pieces.Fill(r, colour)
		return
	}
	if object {
		pieces.Fill(r, gfx.Mix(colour, socket, 0.6))
	}
	r.Max = r.Max.Sub(image.Pt(1, 1))
	pieces.Fill(r, colour)
	if !object {
		pieces.Fill(r.Inset(1), socket)
	}
}
