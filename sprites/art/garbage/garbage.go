// Package garbage paints GARBAGE: a circuit board, and the calculator around it.
package garbage

import (
	"fmt"

	. "coverdisk/sprites/paint"
)

// Tiles are painted at each of these sizes, from one design on a grid of 32.
var sizes = []int{40, 32, 28, 24, 20, 16, 12, 8}

var (
	epoxy = Shades(0x08070f, 0x15141f, 0x242432, 0x34354a, 0x55586f)
	shade = Fade(RGB(0x04060c), 0.4)
)

// Paint adds the computed sprites to the drawn ones.
func Paint(sheet Sheet) {
	for _, size := range sizes {
		g := grid(size)
		name := func(sprite string) string { return fmt.Sprintf("%s-%d", sprite, size) }
		sheet.Animate(name("floor"), 12, g.floor)
		sheet.Animate(name("location"), 4, g.location)
		sheet.Animate(name("object"), 2, func(n int) *Picture { return g.object(loose, n) })
		sheet.Animate(name("stored"), 2, func(n int) *Picture { return g.object(stored, n) })
		sheet.Animate(name("lost"), 2, func(n int) *Picture { return g.object(lost, n) })
		sheet.Add(name("arrow"), g.arrow())
		sheet.Animate(name("chip1x1"), 2, g.part)
		sheet.Animate(name("capacitor"), 2, g.capacitor)
		for _, span := range [][2]int{{2, 1}, {3, 1}, {4, 1}, {1, 2}, {1, 3}, {1, 4}, {2, 2}} {
			sheet.Animate(name(fmt.Sprintf("chip%dx%d", span[0], span[1])), 5, func(n int) *Picture { return g.chip(span[0], span[1], n) })
		}
		for act, poses := range acts {
			sheet.Add(name(act), g.robots(poses)...)
		}
	}
	mask, parts := backdrop()
	sheet.Add("mask", mask)
	sheet.Add("parts", parts)
	sheet.Add("module", module())
	sheet.Add("title", Logo("GARBAGE", 2, Gold))
	sheet.Add("collected", Logo("COLLECTED!", 3, Teal))
	sheet.Add("logo", logo())
	sheet.Add("label", label())
	sheet.Add("help-push", scene(">$ ."))
	sheet.Add("help-corner", scene(" ?x#"))
	sheet.Add("help-done", scene("*!**"))
}

// grid is a tile's size. Its methods take lengths on the design's grid of 32.
type grid int

func (g grid) of(length float64) float64 { return length * float64(g) / 32 }

// px is a length in whole pixels, and never less than one.
func (g grid) px(length float64) int { return max(int(g.of(length)+0.5), 1) }

func (g grid) at(place float64) int { return int(g.of(place) + 0.5) }

func (g grid) box(x, y, w, h, radius float64) Shape {
	left, top := g.at(x), g.at(y)
	return Box(float64(left), float64(top), float64(max(g.at(x+w)-left, 1)), float64(max(g.at(y+h)-top, 1)), g.of(radius))
}

func (g grid) circle(x, y, r float64) Shape { return Circle(g.of(x), g.of(y), max(g.of(r), 0.75)) }

func (g grid) oval(x, y, rx, ry float64) Shape { return Oval(g.of(x), g.of(y), g.of(rx), g.of(ry)) }

func (g grid) limb(x0, y0, x1, y1, r float64) Shape {
	r = max(g.of(r), 0.6)
	return Limb(g.of(x0), g.of(y0), r, g.of(x1), g.of(y1), r)
}

func (g grid) tile() *Picture { return New(int(g), int(g)) }

// fine reports whether there is room for small details.
func (g grid) fine() bool { return g >= 24 }

func logo() *Picture {
	const g = grid(40)
	letters := Logo("GARBAGE", 4, Gold)
	p := New(max(letters.W, 200), 90)
	p.Stamp(letters, (p.W-letters.W)/2, 0)
	x := p.W/2 - 72
	p.Stamp(g.location(1), x+104, 48)
	p.Stamp(g.object(loose, 0), x+44, 48)
	p.Stamp(g.robot(right, acts["push"][0]), x-6, 28)
	return p
}

func label() *Picture {
	const g = grid(24)
	p := New(56, 34)
	for i := range 6 {
		p.Stamp(tinted(g.floor(i+3), green), i%3*24-8, i/3*24-14)
	}
	p.Stamp(g.object(loose, 0), 29, 8)
	p.Stamp(g.robot(right, acts["push"][0]), -2, -4)
	return p
}

// green is the solder mask of the first levels.
var green = RGB(0x3fb077)

func tinted(p *Picture, by Colour) *Picture {
	out := New(p.W, p.H)
	out.Each(func(x, y int) Colour {
		c := p.NRGBAAt(x, y)
		times := func(a, b uint8) uint8 { return uint8(int(a) * int(b) / 255) }
		return Colour{R: times(c.R, by.R), G: times(c.G, by.G), B: times(c.B, by.B), A: c.A}
	})
	return out
}

// scene is a row of four cells under a wall, for the help card. The robot is
// ">" pushing, "?" worried or "!" glad, and "x" is a lost object.
func scene(row string) *Picture {
	const g, top = grid(32), 28
	p := New(128, 62)
	p.Block(0, 0, p.W, top, epoxy[0])
	for i := range row {
		p.Stamp(tinted(g.floor(2*i), green), 32*i, top)
	}
	p.Block(0, top, p.W, 4, shade)
	p.Stamp(g.chip(4, 1, int(row[0])%5), 0, top-32)
	for i, c := range row {
		switch x := 32 * i; c {
		case '.':
			p.Stamp(g.location(1), x, top)
			p.Stamp(g.arrow(), x-32, top)
		case '$':
			p.Stamp(g.object(loose, 0), x, top)
		case 'x':
			p.Stamp(g.object(lost, 0), x, top)
		case '*':
			p.Stamp(g.location(1), x, top)
			p.Stamp(g.object(stored, 0), x, top)
		case '#':
			p.Block(x, top, 32, 32, epoxy[0])
			p.Stamp(g.part(0), x, top)
		}
	}
	for i, c := range row {
		switch c {
		case '>':
			p.Stamp(g.robot(right, acts["push"][0]), 32*i-8, top-16)
		case '?':
			p.Stamp(g.robot(down, acts["worry"][0]), 32*i-8, top-16)
		case '!':
			p.Stamp(g.robot(down, acts["cheer"][0]), 32*i-8, top-16)
		}
	}
	return p.Crop(0, 0, p.W, top+32)
}
