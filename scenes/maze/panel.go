package maze

import (
	"fmt"
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/view"
	"coverdisk/scenes/maze/walk"
)

// Colours of the Amstrad that its theme has no name for.
var (
	blue        = gfx.RGB(0x0000ff)
	green, pink = gfx.RGB(0x00ff00), gfx.RGB(0xff8080)
	orange      = gfx.RGB(0xff8000)
)

// drawPanel keeps the time left, the way to the exit and the coordinates in view.
func (s *stage) drawPanel(dst *ebiten.Image) {
	theme := ui.CPC
	view.DrawPanel(dst)
	line := ui.Rows(view.NameBox, gfx.Leading, 1)
	theme.Pen().Bold().Label(dst, s.billing.name, line())
	theme.Pen().In(theme.Strong).Label(dst, s.scenery.Name(s.attempt.Cell()), line())
	last := line()
	theme.Pen().In(theme.Dim).Label(dst, sizeOf(s.attempt.Maze.Plan), last)
	if s.billing.number > 0 {
		drawDoors(dst, image.Pt(last.Min.X+46, last.Min.Y+1), 8, s.billing.number-1)
	}

	s.drawClock(dst)
	gfx.Pose{Centred: true}.Draw(dst, "maze/dial", 0, view.Dial)
	view.DrawTurned(dst, "maze/needle", s.bearing(), view.Dial)
	gfx.Pen{Colour: green, Outline: gfx.Black, Align: gfx.Middle}.Bold().Write(dst, "EXIT", view.Dial.X, gfx.Height-13)

	column := ui.Columns(view.PlaceBox, 2, 4)
	for i, value := range [2]int{s.attempt.Cell().X, s.attempt.Cell().Y} {
		r := column()
		view.DrawReading(dst, r, "XY"[i:i+1], strconv.Itoa(value), theme.Ink)
		// A mark shows how far across the maze that is.
		scale, span := view.Gauge(r), [2]int{s.attempt.Maze.Size().X, s.attempt.Maze.Size().Y}[i]
		gfx.Fill(dst, gfx.Centred(scale, scale.Dx(), 1), blue)
		gfx.Fill(dst, gfx.Box(scale.Min.X+(scale.Dx()-3)*value/max(span-1, 1), scale.Min.Y, 3, scale.Dy()), theme.Strong)
	}
}

func (s *stage) drawClock(dst *ebiten.Image) {
	a, ink, bar := s.attempt, ui.CPC.Ink, green
	switch {
	case a.Left <= hurryTicks:
		if ink, bar = pink, ui.CPC.Accent; a.Left%walk.Second > 45 && s.ctx.Settings().Flashing {
			ink = gfx.White
		}
	case a.Left < a.Allowed/3:
		bar = orange
	}
	view.DrawReading(dst, view.TimeBox, "TIME", view.Clock(a.Left), ink)
	view.DrawNotches(dst, view.TimeBox, a.Left, a.Allowed, bar)
	if since := s.Age - s.mapped; since < 70 {
		pen := gfx.Pen{Colour: pink, Outline: gfx.Black, Align: gfx.Right}.Bold().Times(2)
		pen.Write(dst, fmt.Sprint(-walk.MapCost/walk.Second), view.TimeBox.Max.X-5, view.TimeBox.Min.Y-10-gfx.Round(22*gfx.EaseOut(gfx.Progress(since, 40))))
	}
}

const doorPitch = 10

// drawDoors is a row of a run's mazes: those escaped, the next, and more to come.
func drawDoors(dst *ebiten.Image, at image.Point, count, escaped int) {
	first := max(escaped+2-count, 0)
	for i := range count {
		gfx.Sprite(dst, "maze/door", 1+min(max(first+i-escaped, -1), 1), at.Add(image.Pt(i*doorPitch, 0)))
	}
}
