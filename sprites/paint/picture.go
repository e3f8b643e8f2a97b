// Package paint is the studio in which sprites are made: pictures, palettes,
// shapes that shade themselves, lettering and the .px format for drawn art.
// It runs under go generate and is no part of the game.
package paint

import (
	"image"
	"image/color"
	"image/draw"

	"coverdisk/engine/font"
)

// Colour is one colour of a picture. The zero value is clear.
type Colour = color.NRGBA

// RGB makes an opaque colour from 0xRRGGBB.
func RGB(hex uint32) Colour {
	return Colour{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// Fade makes c translucent; alpha runs from 0 to 1.
func Fade(c Colour, alpha float64) Colour {
	c.A = uint8(float64(c.A) * min(max(alpha, 0), 1))
	return c
}

// Picture is one frame of a sprite.
type Picture struct {
	*image.NRGBA
	W, H int
}

// New makes a clear picture.
func New(w, h int) *Picture { return &Picture{image.NewNRGBA(image.Rect(0, 0, w, h)), w, h} }

// Has reports whether the pixel is painted.
func (p *Picture) Has(x, y int) bool { return p.NRGBAAt(x, y).A > 0 }

// Dot paints a pixel, blending if c is translucent.
func (p *Picture) Dot(x, y int, c Colour) {
	under := p.NRGBAAt(x, y)
	switch {
	case c.A == 0:
	case c.A == 255 || under.A == 0:
		p.SetNRGBA(x, y, c)
	default:
		top, rest := int(c.A), int(under.A)*(255-int(c.A))/255
		mix := func(a, b uint8) uint8 { return uint8((int(a)*top + int(b)*rest) / (top + rest)) }
		p.SetNRGBA(x, y, Colour{R: mix(c.R, under.R), G: mix(c.G, under.G), B: mix(c.B, under.B), A: uint8(top + rest)})
	}
}

// Each paints every pixel with the colour that shade gives it.
func (p *Picture) Each(shade func(x, y int) Colour) {
	for y := range p.H {
		for x := range p.W {
			p.Dot(x, y, shade(x, y))
		}
	}
}

// Block paints a rectangle.
func (p *Picture) Block(x, y, w, h int, c Colour) {
	for j := range h {
		for i := range w {
			p.Dot(x+i, y+j, c)
		}
	}
}

// Bevel paints a rectangle lit from the top left. Swap light and dark to sink it.
func (p *Picture) Bevel(x, y, w, h int, face, light, dark Colour) {
	p.Block(x, y, w, h, face)
	p.Block(x, y, w-1, 1, light)
	p.Block(x, y, 1, h-1, light)
	p.Block(x+1, y+h-1, w-1, 1, dark)
	p.Block(x+w-1, y+1, 1, h-1, dark)
}

// Line paints a line one pixel thick, both ends included.
func (p *Picture) Line(x0, y0, x1, y1 int, c Colour) {
	steps := max(x1-x0, x0-x1, y1-y0, y0-y1, 1)
	for i := 0; i <= steps; i++ {
		p.Dot((2*(x0*(steps-i)+x1*i)+steps)/(2*steps), (2*(y0*(steps-i)+y1*i)+steps)/(2*steps), c)
	}
}

// Text paints a line of the pixel font with its top left at x, y.
func (p *Picture) Text(face font.Face, text string, x, y int, c Colour) {
	for _, lit := range face.Pixels(text) {
		p.Dot(x+lit.X, y+lit.Y, c)
	}
}

// Stamp paints another picture over this one.
func (p *Picture) Stamp(other *Picture, x, y int) {
	for j := range other.H {
		for i := range other.W {
			p.Dot(x+i, y+j, other.NRGBAAt(i, j))
		}
	}
}

// Outline draws a line round everything painted so far, and returns p.
func (p *Picture) Outline(c Colour) *Picture {
	was := p.Crop(0, 0, p.W, p.H)
	p.Each(func(x, y int) Colour {
		if !was.Has(x, y) && (was.Has(x-1, y) || was.Has(x+1, y) || was.Has(x, y-1) || was.Has(x, y+1)) {
			return c
		}
		return Colour{}
	})
	return p
}

// Shadowed returns the picture over its own shadow, cast by dx, dy.
func (p *Picture) Shadowed(dx, dy int, c Colour) *Picture {
	out := New(p.W, p.H)
	out.Each(func(x, y int) Colour { return Fade(c, float64(p.NRGBAAt(x-dx, y-dy).A)/255) })
	out.Stamp(p, 0, 0)
	return out
}

// Crop returns a copy of part of the picture, which may reach beyond its edges.
func (p *Picture) Crop(x, y, w, h int) *Picture {
	out := New(w, h)
	draw.Draw(out.NRGBA, out.Bounds(), p.NRGBA, image.Pt(x, y), draw.Src)
	return out
}

// Mirrored returns the picture with left and right exchanged.
func (p *Picture) Mirrored() *Picture {
	out := New(p.W, p.H)
	out.Each(func(x, y int) Colour { return p.NRGBAAt(p.W-1-x, y) })
	return out
}

// Turned returns the picture a quarter turn clockwise.
func (p *Picture) Turned() *Picture {
	out := New(p.H, p.W)
	out.Each(func(x, y int) Colour { return p.NRGBAAt(y, p.H-1-x) })
	return out
}

// Scaled returns the picture with each pixel n times as large.
func (p *Picture) Scaled(n int) *Picture {
	out := New(p.W*n, p.H*n)
	out.Each(func(x, y int) Colour { return p.NRGBAAt(x/n, y/n) })
	return out
}
