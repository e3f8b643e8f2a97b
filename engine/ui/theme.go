// Package ui has the gadgets, the focus that moves between them, the hints
// that say what to press, and the machines' themes.
package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
)

// TitleHeight is how much of a window its title bar takes.
const TitleHeight = 17

// Look is the state in which a gadget is drawn.
type Look struct {
	Focused, Pressed bool
	On               bool // chosen, or switched on
	Off              bool // cannot be used now
}

// Theme is a machine's way of drawing windows and gadgets.
type Theme struct {
	Paper, Ink       gfx.Colour
	Dim, Strong      gfx.Colour // quieter and louder text on Paper
	Accent, OnAccent gfx.Colour // a highlight, and text on it
	Face             font.Face  // for labels; longer text is always Regular

	window func(t *Theme, dst *ebiten.Image, r image.Rectangle, title string)
	button func(t *Theme, dst *ebiten.Image, r image.Rectangle, look Look)
	well   func(t *Theme, dst *ebiten.Image, r image.Rectangle)
}

// Painted is the theme with a game's own windows and buttons.
func (t Theme) Painted(window func(dst *ebiten.Image, r image.Rectangle, title string), button func(dst *ebiten.Image, r image.Rectangle, lit bool)) *Theme {
	t.window = func(_ *Theme, dst *ebiten.Image, r image.Rectangle, title string) { window(dst, r, title) }
	t.button = func(_ *Theme, dst *ebiten.Image, r image.Rectangle, look Look) { button(dst, r, look.lit()) }
	t.well = func(t *Theme, dst *ebiten.Image, r image.Rectangle) {
		gfx.Fill(dst, r, t.Paper)
		gfx.Frame(dst, r, t.Dim)
	}
	return &t
}

// Pen writes ordinary text on the theme's paper.
func (t *Theme) Pen() gfx.Pen { return gfx.Pen{Colour: t.Ink} }

// Heading writes emphasised text on the theme's paper.
func (t *Theme) Heading() gfx.Pen { return gfx.Pen{Colour: t.Strong, Face: font.Bold} }

// Window draws a window with a title bar and a shadow.
func (t *Theme) Window(dst *ebiten.Image, r image.Rectangle, title string) {
	gfx.Fill(dst, r.Add(image.Pt(4, 4)), gfx.Fade(gfx.Black, 0.35))
	t.window(t, dst, r, font.Bold.Clip(title, r.Dx()-70))
}

// Inside is the part of a window that is free for its content.
func Inside(window image.Rectangle) image.Rectangle {
	window.Min.Y += TitleHeight - 2
	return window.Inset(10)
}

// Button draws the body of a gadget, and returns the pen for its label.
func (t *Theme) Button(dst *ebiten.Image, r image.Rectangle, look Look) gfx.Pen {
	t.button(t, dst, r, look)
	pen := gfx.Pen{Face: t.Face, Colour: t.Ink, Align: gfx.Middle}
	switch {
	case look.Off:
		return pen.In(t.Dim)
	case look.lit():
		return pen.In(t.OnAccent)
	}
	return pen
}

func (l Look) lit() bool { return !l.Off && (l.Focused || l.Pressed || l.On) }

// Well draws the sunken ground of a list, a text field or a picture.
func (t *Theme) Well(dst *ebiten.Image, r image.Rectangle) { t.well(t, dst, r) }

// Bar draws a gauge filled to a level from 0 to 1.
func (t *Theme) Bar(dst *ebiten.Image, r image.Rectangle, level float64) {
	t.Well(dst, r)
	r = r.Inset(2)
	gfx.Fill(dst, gfx.Box(r.Min.X, r.Min.Y, gfx.Round(float64(r.Dx())*gfx.Clamp(level)), r.Dy()), t.Accent)
}

func (t *Theme) ground(look Look, plain gfx.Colour) gfx.Colour {
	if look.lit() {
		return t.Accent
	}
	return plain
}

func titleBar(window image.Rectangle) image.Rectangle {
	window.Max.Y = window.Min.Y + TitleHeight
	return window
}
