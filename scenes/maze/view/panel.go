package view

import (
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/walk"
	"coverdisk/sprites"
)

// Window is where the maze is seen, and the boxes are on the panel beneath it.
var (
	Window = gfx.Box(0, 0, gfx.Width, 308)
	panel  = image.Rect(0, Window.Max.Y, gfx.Width, gfx.Height)

	NameBox  = gfx.Box(8, panel.Min.Y+9, 132, 38)
	TimeBox  = gfx.Box(146, NameBox.Min.Y, 134, NameBox.Dy())
	PlaceBox = gfx.Box(360, NameBox.Min.Y, 134, NameBox.Dy())
	HintBox  = gfx.Box(504, NameBox.Min.Y, 130, NameBox.Dy())
	Dial     = image.Pt(gfx.Width/2, panel.Min.Y+18)
)

// DrawPanel draws it bare.
func DrawPanel(dst *ebiten.Image) {
	gfx.Fill(dst, panel, ui.CPC.Paper)
	for y, stripe := range []uint32{0x000000, 0x00ffff, 0x0080ff, 0x0000ff, 0x0000ff} {
		gfx.Fill(dst, gfx.Box(0, panel.Min.Y+y, gfx.Width, 1), gfx.RGB(stripe))
	}
}

// DrawNotches fills a reading's gauge with a part of a whole.
func DrawNotches(dst *ebiten.Image, reading image.Rectangle, part, whole int, lit gfx.Colour) {
	const notch = 5
	r := Gauge(reading)
	notches := (r.Dx() + 1) / notch
	for i := range notches {
		colour := ui.CPC.Paper
		if i*whole < notches*part {
			colour = lit
		}
		gfx.Fill(dst, gfx.Box(r.Min.X+i*notch, r.Min.Y, notch-1, r.Dy()), colour)
	}
}

// Gauge is the strip along the bottom of a reading.
func Gauge(reading image.Rectangle) image.Rectangle {
	return gfx.Box(reading.Min.X+5, reading.Max.Y-9, reading.Dx()-10, 5)
}

// DrawReading draws a label and a large value in a well.
func DrawReading(dst *ebiten.Image, r image.Rectangle, label, value string, ink gfx.Colour) {
	ui.CPC.Well(dst, r)
	r = gfx.Box(r.Min.X+5, r.Min.Y+3, r.Dx()-10, 26)
	ui.CPC.Heading().Label(dst, label, r)
	pen := gfx.Pen{Colour: ink, Align: gfx.Right}.Bold().Times(2)
	if pen.Width(value) > r.Dx()-ui.CPC.Heading().Width(label)-2 {
		pen.Scale = 1
	}
	pen.Label(dst, value, r)
}

// Clock rounds up, so that it shows 0:00 only when the time is gone.
func Clock(ticks int) string { return ui.Clock((ticks + walk.Second - 1) / walk.Second) }

// DrawTurned draws a sprite whose frames go through a quarter turn, at any angle.
func DrawTurned(dst *ebiten.Image, name string, angle float64, at image.Point) {
	frames := len(sprites.Frames(name))
	n := gfx.Round(math.Mod(angle/(2*math.Pi)+2, 1) * float64(4*frames))
	gfx.Pose{Centred: true, Turns: n / frames}.Draw(dst, name, n%frames, at)
}

// DrawCurtain walls the view up, with the walls of a district or an act.
func DrawCurtain(dst *ebiten.Image, walls string) {
	const scale = 2
	size := sprites.Size(walls + "-wall-0").Mul(scale)
	for i := range 6 {
		at := image.Pt(i%3*size.X+(gfx.Width-3*size.X)/2, gfx.Height-(1+i/3)*size.Y)
		gfx.Pose{Scale: scale}.Draw(dst, fmt.Sprint(walls, "-wall-", (i+1)%3), 0, at)
	}
	DrawVignette(dst, Gloom)
}
