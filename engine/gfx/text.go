package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/font"
)

// Align says which part of a line stands at the x given.
type Align int

const (
	Left Align = iota
	Middle
	Right
)

// Leading is the distance between the lines of a paragraph.
const Leading = font.Height + 1

// Pen is a way to write. Shadow and Outline are left out when they are zero.
type Pen struct {
	Face    font.Face
	Colour  Colour
	Shadow  Colour
	Outline Colour
	Scale   int
	Align   Align
}

// Bold returns the pen with the bold face.
func (p Pen) Bold() Pen { p.Face = font.Bold; return p }

// In returns the pen with another colour.
func (p Pen) In(c Colour) Pen { p.Colour = c; return p }

// Aligned returns the pen with another alignment.
func (p Pen) Aligned(a Align) Pen { p.Align = a; return p }

// Times returns the pen writing n times as large.
func (p Pen) Times(n int) Pen { p.Scale = n; return p }

// Width is how wide the pen writes a line.
func (p Pen) Width(text string) int { return p.Face.Width(text) * max(p.Scale, 1) }

// Write draws one line whose top is at y.
func (p Pen) Write(dst *ebiten.Image, text string, x, y int) {
	text = font.Letters(text)
	if p.Align != Left {
		x -= p.Width(text) * int(p.Align) / 2
	}
	n := max(p.Scale, 1)
	if p.Shadow.A > 0 {
		drop := image.Pt(n, n)
		if p.Outline.A > 0 {
			drop.X = 0
		}
		p.layer(text, image.Pt(x, y).Add(drop), p.Shadow, p.Outline.A > 0)
	}
	if p.Outline.A > 0 {
		p.layer(text, image.Pt(x, y), p.Outline, true)
	}
	p.layer(text, image.Pt(x, y), p.Colour, false)
	scratch.Draw(dst, letters.picture)
}

func (p Pen) layer(text string, at image.Point, c Colour, thick bool) {
	n := max(p.Scale, 1)
	for _, r := range text {
		slot := letters.slot(letter{r, p.Face, thick})
		if !slot.from.Empty() {
			corner := at.Add(slot.offset.Mul(n))
			scratch.Add(slot.from, image.Rectangle{Min: corner, Max: corner.Add(slot.from.Size().Mul(n))}, c)
		}
		at.X += slot.advance * n
	}
}

// Label writes one line in the vertical middle of r, shortened to fit.
func (p Pen) Label(dst *ebiten.Image, text string, r image.Rectangle) {
	n := max(p.Scale, 1)
	p.Write(dst, p.Face.Clip(text, r.Dx()/n), r.Min.X+r.Dx()*int(p.Align)/2, r.Min.Y+(r.Dy()-font.Height*n)/2)
}

// Paragraph wraps text to the width of r, from its top, and returns the y
// below the last line.
func (p Pen) Paragraph(dst *ebiten.Image, text string, r image.Rectangle) int {
	n, y := max(p.Scale, 1), r.Min.Y
	for _, line := range p.Face.Wrap(text, r.Dx()/n) {
		p.Write(dst, line, r.Min.X+r.Dx()*int(p.Align)/2, y)
		y += Leading * n
	}
	return y
}
