package yaboing

import (
	"math"

	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

const (
	ballSize = 34
	spins    = 8
)

// chequers are each kind's two materials. The kinds also differ in the shape
// of the plate that bears the symbol.
var chequers = map[string][2]Ramp{
	"bouncing": {Red, Wool},
	"gliding":  {Grass, Wool},
	"darting":  {Orange, Shades(0x54321c, 0xe0a526, 0xfad648, 0xfff6b0, 0xffffff)},
	"lurking":  {Shades(0x05030c, 0x0c0a18, 0x1c1832, 0x2e2a4c, 0x4c4874), Violet},
}

// ball is the Boing ball: a tilted, chequered sphere, a part of two squares
// further round in each frame.
func ball(kind string, size, frame int) *Picture {
	p, middle := New(size, size), float64(size)/2
	radius := middle - 1
	sin, cos := math.Sincos(0.3)
	p.Shade(Circle(middle, middle, radius), func(x, y int) Colour {
		u, v := (float64(x)+0.5-middle)/radius, (float64(y)+0.5-middle)/radius
		depth := math.Sqrt(max(1-u*u-v*v, 0))
		longitude := math.Atan2(u*cos+v*sin, depth)*7/math.Pi + 2*float64(frame)/spins
		latitude := math.Asin(min(max(v*cos-u*sin, -1), 1)) * 7 / math.Pi
		square := int(math.Floor(longitude)+math.Floor(latitude)) & 1
		return chequers[kind][square][1:].At(0.2 + 0.4*depth - 0.3*u - 0.38*v + 0.15*float64(square))
	})
	return p.Outline(RGB(0x000022))
}

// plate is the symbol that a ball carries.
func plate(symbol, kind string) *Picture {
	p, ground, ink := New(ballSize+4, ballSize), White, RGB(0x000022)
	const cx, cy = 19, 17
	shape := Circle(cx, cy, 10)
	switch kind {
	case "gliding":
		shape = Box(cx-9, cy-9, 18, 18, 2)
	case "darting":
		var points []float64
		for i := range 16 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 8)
			reach := 12.8 - 3*float64(i%2)
			points = append(points, cx+reach*cos, cy+reach*sin)
		}
		shape = Polygon(points...)
	case "lurking":
		ground, ink = ink, White
	}
	mark := New(font.Bold.Width(symbol), font.Height)
	mark.Text(font.Bold, symbol, 0, 0, ink)
	if len([]rune(symbol)) > 1 {
		shape = Box(cx-float64(mark.W)/2-2.5, cy-6, float64(mark.W)+5, 11, 2)
	} else {
		mark = mark.Scaled(2)
	}
	if symbol == "−" || symbol == "÷" {
		mark = New(12, 22)
		mark.Block(0, 10, 12, 3, ink)
	}
	if symbol == "÷" {
		mark.Block(4, 5, 4, 3, ink)
		mark.Block(4, 15, 4, 3, ink)
	}
	p.Fill(shape.Grown(1), ink)
	p.Fill(shape, ground)
	p.Stamp(mark, cx-(mark.W+1)/2, cy-(mark.H+1)/2)
	return p
}

var tokens = []struct{ symbol, kind string }{
	{"0", "lurking"}, {"1", "bouncing"}, {"2", "bouncing"}, {"3", "bouncing"}, {"4", "bouncing"},
	{"5", "bouncing"}, {"6", "bouncing"}, {"7", "bouncing"}, {"8", "bouncing"}, {"9", "darting"}, {"?", "darting"},
	{"+", "gliding"}, {"−", "gliding"}, {"×", "darting"}, {"÷", "lurking"}, {"POP", "lurking"}, {"SWAP", "gliding"},
}

func stampBall(p *Picture, symbol string, x, y int) {
	for _, token := range tokens {
		if token.symbol == symbol {
			p.Stamp(ball(token.kind, ballSize, x%spins), x, y)
			p.Stamp(plate(symbol, token.kind), x-2, y)
		}
	}
}
