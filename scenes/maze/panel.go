package maze

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/walk"
	"coverdisk/sprites"
)

var (
	view  = gfx.Box(0, 0, gfx.Width, 308)
	panel = image.Rect(0, view.Max.Y, gfx.Width, gfx.Height)

	nameBox  = gfx.Box(8, panel.Min.Y+9, 132, 38)
	timeBox  = gfx.Box(146, nameBox.Min.Y, 134, nameBox.Dy())
	placeBox = gfx.Box(360, nameBox.Min.Y, 134, nameBox.Dy())
	hintBox  = gfx.Box(504, nameBox.Min.Y, 130, nameBox.Dy())
	dial     = image.Pt(gfx.Width/2, panel.Min.Y+18)
)

// Colours of the Amstrad that its theme has no name for.
var (
	blue, azure = gfx.RGB(0x0000ff), gfx.RGB(0x0080ff)
	green, pink = gfx.RGB(0x00ff00), gfx.RGB(0xff8080)
	orange      = gfx.RGB(0xff8000)
)

// drawPanel keeps the time left, the way to the exit and the coordinates in view.
func (s *stage) drawPanel(dst *ebiten.Image) {
	theme := ui.CPC
	gfx.Fill(dst, panel, theme.Paper)
	for y, stripe := range []gfx.Colour{gfx.Black, theme.Strong, azure, blue, blue} {
		gfx.Fill(dst, gfx.Box(0, panel.Min.Y+y, gfx.Width, 1), stripe)
	}
	line := ui.Rows(nameBox, gfx.Leading, 1)
	theme.Pen().Bold().Label(dst, s.billing.name, line())
	theme.Pen().In(theme.Strong).Label(dst, s.scenery.Name(s.attempt.Cell()), line())
	last := line()
	theme.Pen().In(theme.Dim).Label(dst, sizeOf(s.attempt.Maze.Plan), last)
	if s.billing.number > 0 {
		drawDoors(dst, image.Pt(last.Min.X+46, last.Min.Y+1), 8, s.billing.number-1)
	}

	s.drawClock(dst)
	gfx.Pose{Centred: true}.Draw(dst, "maze/dial", 0, dial)
	drawTurned(dst, "maze/needle", s.bearing(), dial)
	gfx.Pen{Colour: green, Outline: gfx.Black, Align: gfx.Middle}.Bold().Write(dst, "EXIT", dial.X, gfx.Height-13)

	column := ui.Columns(placeBox, 2, 4)
	for i, value := range [2]int{s.attempt.Cell().X, s.attempt.Cell().Y} {
		r := column()
		drawReading(dst, r, "XY"[i:i+1], strconv.Itoa(value), theme.Ink)
		// A mark shows how far across the maze that is.
		scale, span := gauge(r), [2]int{s.attempt.Maze.Size().X, s.attempt.Maze.Size().Y}[i]
		gfx.Fill(dst, gfx.Centred(scale, scale.Dx(), 1), blue)
		gfx.Fill(dst, gfx.Box(scale.Min.X+(scale.Dx()-3)*value/max(span-1, 1), scale.Min.Y, 3, scale.Dy()), theme.Strong)
	}
}

// gauge is the strip along the bottom of a reading.
func gauge(reading image.Rectangle) image.Rectangle {
	return gfx.Box(reading.Min.X+5, reading.Max.Y-9, reading.Dx()-10, 5)
}

func drawReading(dst *ebiten.Image, r image.Rectangle, label, value string, ink gfx.Colour) {
	ui.CPC.Well(dst, r)
	r = gfx.Box(r.Min.X+5, r.Min.Y+3, r.Dx()-10, 26)
	ui.CPC.Heading().Label(dst, label, r)
	pen := gfx.Pen{Colour: ink, Align: gfx.Right}.Bold().Times(2)
	if pen.Width(value) > r.Dx()-ui.CPC.Heading().Width(label)-2 {
		pen.Scale = 1
	}
	pen.Label(dst, value, r)
}

// clock rounds up, so that it shows 0:00 only when the time is gone.
func clock(ticks int) string { return ui.Clock((ticks + walk.Second - 1) / walk.Second) }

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
	drawReading(dst, timeBox, "TIME", clock(a.Left), ink)
	const notch = 5
	r := gauge(timeBox)
	notches := (r.Dx() + 1) / notch
	for i := range notches {
		colour := ui.CPC.Paper
		if i*a.Allowed < notches*a.Left {
			colour = bar
		}
		gfx.Fill(dst, gfx.Box(r.Min.X+i*notch, r.Min.Y, notch-1, r.Dy()), colour)
	}
	if since := s.age - s.mapped; since < 70 {
		pen := gfx.Pen{Colour: pink, Outline: gfx.Black, Align: gfx.Right}.Bold().Times(2)
		pen.Write(dst, fmt.Sprint(-walk.MapCost/walk.Second), timeBox.Max.X-5, timeBox.Min.Y-10-gfx.Round(22*gfx.EaseOut(gfx.Progress(since, 40))))
	}
}

// drawTurned draws a sprite whose frames go through a quarter turn, at any angle.
func drawTurned(dst *ebiten.Image, name string, angle float64, at image.Point) {
	frames := len(sprites.Frames(name))
	n := gfx.Round(math.Mod(angle/(2*math.Pi)+2, 1) * float64(4*frames))
	gfx.Pose{Centred: true, Turns: n / frames}.Draw(dst, name, n%frames, at)
}

const doorPitch = 10

// drawDoors is a row of a run's mazes: those escaped, the next, and more to come.
func drawDoors(dst *ebiten.Image, at image.Point, count, escaped int) {
	first := max(escaped+2-count, 0)
	for i := range count {
		gfx.Sprite(dst, "maze/door", 1+min(max(first+i-escaped, -1), 1), at.Add(image.Pt(i*doorPitch, 0)))
	}
}
