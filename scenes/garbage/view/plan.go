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

// plan is the picture of a distant board. It can have 65,000 cells, so it is
// painted again only when something in it changes.
type plan struct {
	picture *ebiten.Image
	shows   planState
}

type planState struct {
	size, shifts int
	haul         *sokoban.Haul
}

func (t *Table) planPicture(haul *sokoban.Haul) *ebiten.Image {
	kept, now := t.plan, planState{t.Camera.size, t.shifted, haul}
	if kept.shows != now {
		kept.shows = now
		kept.picture = gfx.Blank(kept.picture, image.Pt(t.At().Width, t.At().Height).Mul(now.size))
		t.paintCells(kept.picture, haul)
	}
	return kept.picture
}

func (t *Table) paintCells(dst *ebiten.Image, haul *sokoban.Haul) {
	p, size := t.At(), t.Camera.size
	var ground, pieces gfx.Batch
	floor, lit := planFloor(t.mask()), gfx.Mix(planFloor(t.mask()), aqua, 0.45)
	groundOf := func(cell int) gfx.Colour {
		switch {
		case p.Wall(cell):
			return planWall
		case haul != nil && haul.Reaches(cell):
			return lit
		case p.Floor(cell):
			return floor
		}
		return gfx.Colour{}
	}
	for y := range p.Height {
		// A run of one ground is one rectangle.
		for x, row := 0, y*p.Width; x < p.Width; {
			first, colour := x, groundOf(row+x)
			for ; x < p.Width && groundOf(row+x) == colour; x++ {
				if piece, there := planColour(p, row+x); there {
					addPiece(&pieces, gfx.Box(x*size, y*size, size, size), piece, p.Box(row+x))
				}
			}
			ground.Fill(gfx.Box(first*size, y*size, (x-first)*size, size), colour)
		}
	}
	for i := 0; size > 3 && i < max(p.Width, p.Height); i++ {
		ground.Fill(gfx.Box(i*size+size-1, 0, 1, p.Height*size), dusk)
		ground.Fill(gfx.Box(0, i*size+size-1, p.Width*size, 1), dusk)
	}
	ground.Draw(dst, nil)
	pieces.Draw(dst, nil)
}

// drawPlan draws the game as a plan.
func (t *Table) drawPlan(dst *ebiten.Image, m Marks) {
	p, size, picture := t.At(), t.Camera.size, t.planPicture(m.Haul)
	var board, lost gfx.Batch
	whole := picture.Bounds().Add(t.Camera.place(image.Point{}).Min)
	board.Add(picture.Bounds(), whole, gfx.White)
	for i := 0; t.Warned() && i < len(t.lost); i++ {
		addPiece(&lost, t.Camera.place(p.Point(t.lost[i])).Inset(-1), gfx.RGB(0xc8203c), true)
	}
	gfx.Fill(dst, whole.Inset(-3), gfx.Fade(socket, 0.85))
	board.Draw(dst, picture)
	lost.Draw(dst, nil)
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
