package maze

import (
	"math"

	. "coverdisk/sprites/paint"
)

// The panel keeps to the Amstrad's colours.
var (
	navy, blue, azure = RGB(0x000080), RGB(0x0000ff), RGB(0x0080ff)
	cyan, yellow      = RGB(0x00ffff), RGB(0xffff00)
	black             = RGB(0x000000)
)

// bearings is how many ways the needle can point. The sheet has a quarter of
// them, to be turned.
const bearings = 64

func paintPanel(sheet Sheet) {
	sheet.Add("dial", dial())
	sheet.Animate("needle", bearings/4, func(n int) *Picture { return needle(2 * math.Pi * float64(n) / bearings) })
	sheet.Animate("walker", bearings/4, func(n int) *Picture {
		p, turned := New(15, 15), about(7.5, 2*math.Pi*float64(n)/bearings)
		p.Fill(turned(0, -6.5, 5, 5, 0, 2.5, -5, 5), White)
		return p.Outline(Ink)
	})
}

// about makes polygons that are turned clockwise about a picture's middle.
func about(middle, angle float64) func(xy ...float64) Shape {
	sin, cos := math.Sincos(angle)
	return func(xy ...float64) Shape {
		for i := 0; i < len(xy); i += 2 {
			xy[i], xy[i+1] = middle+xy[i]*cos-xy[i+1]*sin, middle+xy[i]*sin+xy[i+1]*cos
		}
		return Polygon(xy...)
	}
}

func dial() *Picture {
	const r = 31
	p, rim := New(2*r, 2*r), Circle(r, r, r-1)
	p.Fill(rim.Grown(1), black)
	p.Shade(rim, func(x, y int) Colour { return Ramp{navy, blue, blue, azure, cyan}.Dither(rim.Light(x, y, 7)*0.8, x, y) })
	p.Fill(Circle(r, r, r-5), black)
	p.Shade(Circle(r, r, r-6), func(x, y int) Colour {
		return Ramp{black, navy}.Dither(math.Hypot(float64(x-r), float64(y-r+4))/34, x, y)
	})
	for i := 1; i < 16; i++ {
		length, colour := 2.0, azure
		if i%4 == 0 {
			length, colour = 4, cyan
		}
		p.Fill(about(r, math.Pi*float64(i)/8)(-0.7, -24, 0.7, -24, 0.7, length-24, -0.7, length-24), colour)
	}
	p.Fill(Polygon(r-5, 1, r+5, 1, r, 9), White)
	return p
}

func needle(angle float64) *Picture {
	p, turned := New(42, 42), about(21, angle)
	p.Fill(turned(0, -20, 12, -3, 4.5, -5, 4.5, 16, 0, 13, -4.5, 16, -4.5, -5, -12, -3), yellow)
	p.Fill(turned(0, -20, 12, -3, 4.5, -5, 4.5, 16, 0, 13), RGB(0xff8000))
	return p.Outline(black)
}
