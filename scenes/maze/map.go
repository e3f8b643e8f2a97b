package maze

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/steer"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/scenery"
	"coverdisk/scenes/maze/walk"
)

var mapWindow = gfx.Box(130, 10, 380, 278)

// The map's cells are this many pixels wide.
const smallestMapCell, largestMapCell = 6, 24

// pocketMap is the picture of what has been seen, kept until more may have been.
type pocketMap struct {
	chart   scenery.Chart
	picture *ebiten.Image
	steps   int
	facing  steer.Heading
	opened  int
}

func (m *pocketMap) refresh(s *stage, size image.Point) {
	a := s.attempt
	if m.steps == len(a.Route) && m.facing == a.Facing() && m.opened == a.MapsOpened {
		return
	}
	m.steps, m.facing, m.opened = len(a.Route), a.Facing(), a.MapsOpened
	// Where there is too much to show, it shows what lies round the walker.
	room := size.Div(smallestMapCell)
	corner, seen := a.Cell().Sub(room.Div(2)), a.Bounds
	corner = image.Pt(max(min(corner.X, seen.Max.X-room.X), seen.Min.X), max(min(corner.Y, seen.Max.Y-room.Y), seen.Min.Y))
	m.chart = scenery.ChartOf(image.Rectangle{Min: corner, Max: corner.Add(room)}.Intersect(seen), size, largestMapCell)
	if m.picture != nil {
		m.picture.Deallocate()
	}
	m.picture = ebiten.NewImageFromImage(s.scenery.Paint(m.chart, a.Seen.At, true))
}

func (s *stage) drawMap(dst *ebiten.Image) {
	a, m := s.attempt, &s.pocket
	gfx.Fill(dst, view, gfx.Fade(gfx.Black, 0.35))
	window := mapWindow.Add(image.Pt(0, gfx.Round(40*(1-gfx.EaseOut(gfx.Progress(s.age-s.mapped+1, 9))))))
	ui.CPC.Window(dst, window, "What you have seen")
	paper := ui.Inside(window).Inset(-4)
	ui.CPC.Well(dst, paper)
	m.refresh(s, paper.Inset(4).Size())
	corner := gfx.Centred(paper, m.chart.Size().X, m.chart.Size().Y).Min
	dst = gfx.Clip(dst, paper.Inset(1))
	drawGraticule(dst, corner, m.chart.Scale)
	drawPicture(dst, m.picture, corner)

	mark := func(sprite string, cell image.Point, turns int) {
		if cell.In(m.chart.Area) && a.Seen.At(cell) {
			gfx.Pose{Centred: true, Turns: turns}.Draw(dst, sprite, 0, corner.Add(m.chart.Place(cell)))
		}
	}
	var trail gfx.Batch
	for _, cell := range a.Route[max(len(a.Route)-longestTrail, 0):] {
		at := corner.Add(m.chart.Place(cell))
		trail.Fill(gfx.Box(at.X-1, at.Y-1, 2, 2), ui.CPC.Ink)
	}
	trail.Draw(dst, nil)
	for cell, heading := range a.Chalk {
		mark("maze/chalk", cell, int(heading))
	}
	mark("maze/start", a.Maze.Start, 0)
	for _, exit := range a.Maze.Exits {
		mark("maze/exit", exit, 0)
	}
	_, _, heading := s.place()
	at := corner.Add(a.At.Sub(m.chart.Area.Min.Mul(walk.Cell)).Mul(m.chart.Scale).Div(walk.Cell))
	pulse := 10 + gfx.Round(2*gfx.Wave(s.age, 50))
	gfx.Oval(dst, image.Rectangle{Min: at, Max: at}.Inset(-pulse), gfx.Fade(ui.CPC.Accent, 0.6))
	drawTurned(dst, "maze/walker", heading, at)
}

// longestTrail is how many of the last steps the map shows.
const longestTrail = 4000

// drawGraticule rules the unknown in squares, in line with the cells.
func drawGraticule(dst *ebiten.Image, through image.Point, pitch int) {
	var lines gfx.Batch
	r, ink := dst.Bounds(), gfx.RGB(0x0c0c48)
	for x := r.Min.X + (through.X-r.Min.X)%pitch; x < r.Max.X; x += pitch {
		lines.Fill(gfx.Box(x, r.Min.Y, 1, r.Dy()), ink)
	}
	for y := r.Min.Y + (through.Y-r.Min.Y)%pitch; y < r.Max.Y; y += pitch {
		lines.Fill(gfx.Box(r.Min.X, y, r.Dx(), 1), ink)
	}
	lines.Draw(dst, nil)
}

func drawPicture(dst, picture *ebiten.Image, at image.Point) { drawTinted(dst, picture, at, gfx.White) }

func drawTinted(dst, picture *ebiten.Image, at image.Point, tint gfx.Colour) {
	var op ebiten.DrawImageOptions
	op.ColorScale.ScaleWithColor(tint)
	op.GeoM.Translate(float64(at.X), float64(at.Y))
	dst.DrawImage(picture, &op)
}
