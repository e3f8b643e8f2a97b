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

// chequers are each kind's two materials. The kinds also differ in their trims.
var chequers = map[string][2]Ramp{
	"bouncing": {Red, Wool},
	"gliding":  {Grass, Wool},
	"darting":  {Orange, Shades(0x54321c, 0xe0a526, 0xfad648, 0xfff6b0, 0xffffff)},
	"tool":     {Blue, Shades(0x161c4a, 0x62a8f0, 0x90c8f8, 0xb4e0ff, 0xffffff)},
	"cashing":  {Teal, Wool},
	"lurking":  {Shades(0x05030c, 0x0c0a18, 0x1c1832, 0x2e2a4c, 0x4c4874), Violet},
}

// chequer is the square, 0 or 1, at a place on a tilted sphere of radius 1
// with so many from pole to pole, and how far that place bulges towards the eye.
func chequer(u, v, squares, turn float64) (square int, depth float64) {
	sin, cos := math.Sincos(0.3)
	depth = math.Sqrt(max(1-u*u-v*v, 0))
	longitude := math.Atan2(u*cos+v*sin, depth)*squares/math.Pi + turn
	latitude := math.Asin(min(max(v*cos-u*sin, -1), 1)) * squares / math.Pi
	return int(math.Floor(longitude)+math.Floor(latitude)) & 1, depth
}

// ball is the Boing ball, a part of two squares further round in each frame.
func ball(kind string, size, frame int) *Picture {
	p, middle := New(size, size), float64(size)/2
	radius := middle - 1
	p.Shade(Circle(middle, middle, radius), func(x, y int) Colour {
		u, v := (float64(x)+0.5-middle)/radius, (float64(y)+0.5-middle)/radius
		square, depth := chequer(u, v, 6, 2*float64(frame)/spins)
		return chequers[kind][square][1:].At(0.2 + 0.4*depth - 0.3*u - 0.38*v + 0.15*float64(square))
	})
	return p.Outline(black)
}

// plate is the symbol that a ball carries, thickly outlined to stand off the chequers.
func plate(symbol, kind string) *Picture {
	p, ink := New(ballSize+4, ballSize), White
	if kind == "darting" {
		ink = Gold[4]
	}
	mark := New(font.Bold.Width(symbol), font.Height)
	mark.Text(font.Bold, symbol, 0, 0, ink)
	if icon := icons[symbol]; icon != nil {
		mark = icon()
		if kind == "tool" {
			p.Fill(Circle(float64(p.W)/2, float64(p.H)/2, 10.5), black)
		}
	} else if len([]rune(symbol)) > 1 {
		p.Fill(Box(float64(p.W-mark.W)/2-1.5, 12, float64(mark.W)+3, 9, 1), black)
	} else {
		mark = mark.Scaled(2)
	}
	if symbol == "−" || symbol == "÷" {
		mark = New(14, 22)
		mark.Block(0, 9, 14, 4, ink)
	}
	if symbol == "÷" {
		mark.Block(5, 3, 4, 4, ink)
		mark.Block(5, 15, 4, 4, ink)
	}
	p.Stamp(mark, (p.W-mark.W)/2, (p.H-mark.H)/2)
	return p.Outline(black).Outline(black)
}

// icons are the symbols that no letters show.
var icons = map[string]func() *Picture{
	"SQUARE": func() *Picture {
		p, x := New(20, 22), New(7, font.Height)
		x.Text(font.Bold, "x", 0, 0, White)
		p.Stamp(x.Scaled(2), 0, 0)
		p.Text(font.Bold, "2", 14, 0, Gold[3])
		return p
	},
	"JOIN": func() *Picture {
		p := New(20, 20)
		magnet := Circle(10, 9, 9).Minus(Union(Circle(10, 8.5, 3.6), Box(8, 9, 4, 12, 0)))
		magnet = Union(magnet, Box(3, 11, 5, 8, 0), Box(12, 11, 5, 8, 0))
		p.Solid(magnet, Red[1:], 2)
		p.Fill(magnet.Inside(Box(0, 15, 20, 5, 0)), White)
		return p
	},
	"SPLIT": func() *Picture {
		p := New(22, 22)
		p.Fill(Limb(8, 14, 1.8, 17, 1, 0.9), White)
		p.Fill(Circle(5.5, 17, 4.3).Minus(Circle(5.5, 17, 1.9)), Gold[3])
		return withMirror(p)
	},
	"=": func() *Picture {
		p := New(16, 12)
		p.Block(0, 0, 16, 4, White)
		p.Block(0, 8, 16, 4, White)
		return p
	},
}

// A trim is drawn behind its ball, about the same middle.
const (
	trimSize   = 64
	trimFrames = 4
)

var trims = map[string]func(frame int) *Picture{"gliding": wings, "darting": rays, "lurking": horns, "tool": cog, "cashing": halo}

func withMirror(half *Picture) *Picture {
	half.Stamp(half.Mirrored(), 0, 0)
	return half
}

func wings(frame int) *Picture {
	p, beat := New(trimSize, trimSize), []float64{0.75, 0.3, -0.2, 0.3}[frame]
	for feather := 2.0; feather >= 0; feather-- {
		sin, cos := math.Sincos(beat - 0.5*feather)
		reach := 13 - 2.5*feather
		p.Part(Limb(46, 30, 3, 46+reach*cos, 30-reach*sin, 2.4), Wool, 2)
	}
	return withMirror(p)
}

func rays(frame int) *Picture {
	p := New(trimSize, trimSize)
	p.Fill(Circle(32, 32, 24), Fade(Gold[3], 0.16))
	var points []float64
	for i := range 20 {
		sin, cos := math.Sincos((float64(i) + 2*float64(frame)/trimFrames) * math.Pi / 10)
		reach := 25 - 9*float64(i%2)
		points = append(points, 32+reach*cos, 32+reach*sin)
	}
	p.Fill(Polygon(points...), Orange[3])
	p.Fill(Polygon(points...).Grown(-1), Gold[4])
	return p
}

func cog(frame int) *Picture {
	p := New(trimSize, trimSize)
	for tooth := range 10 {
		sin, cos := math.Sincos((float64(tooth) + float64(frame)/trimFrames) * math.Pi / 5)
		p.Solid(Limb(32+14*cos, 32+14*sin, 4, 32+19*cos, 32+19*sin, 2.6), Steel[1:], 2)
	}
	return p.Outline(black)
}

func halo(frame int) *Picture {
	p := New(trimSize, trimSize)
	p.Fill(Circle(32, 32, 21), Fade(Teal[4], 0.5))
	for _, reach := range []float64{20 + 1.5*float64(frame), 26 + 1.5*float64(frame)} {
		p.Fill(Circle(32, 32, reach).Minus(Circle(32, 32, reach-2)), Fade(Teal[4], (33-reach)/13))
	}
	return p
}

func horns(frame int) *Picture {
	p, beat := New(trimSize, trimSize), []float64{0, 2, 4, 2}[frame]
	p.Fill(Polygon(44, 28, 53, 20+beat, 60, 31+2*beat, 55, 30+beat, 53, 36+beat, 49, 34, 45, 40), Night[1])
	p.Line(46, 28, 53, 22+int(beat), Violet[2])
	p.Line(53, 22+int(beat), 53, 33+int(beat), Violet[2])
	p.Solid(Union(Limb(39, 20, 4, 44, 14, 2.6), Limb(44, 14, 2.6, 43, 8, 0.9)), Red, 2)
	p.Fill(Circle(32, 32, 17), black)
	// A pale rim keeps a dark ball in sight against the night.
	return withMirror(p).Outline(black).Outline(Fade(Pink[3], 0.6))
}

var tokens = []struct{ symbol, kind string }{
	{"0", "lurking"}, {"1", "bouncing"}, {"2", "bouncing"}, {"3", "bouncing"}, {"4", "bouncing"},
	{"5", "bouncing"}, {"6", "bouncing"}, {"7", "bouncing"}, {"8", "bouncing"}, {"9", "darting"}, {"?", "darting"},
	{"+", "gliding"}, {"−", "gliding"}, {"×", "darting"}, {"÷", "lurking"}, {"POP", "lurking"}, {"SWAP", "gliding"},
	{"DUP", "tool"}, {"SQUARE", "tool"}, {"JOIN", "tool"}, {"SPLIT", "tool"}, {"=", "cashing"},
}

func stampBall(p *Picture, symbol string, x, y int) {
	for _, token := range tokens {
		if token.symbol == symbol {
			if trim := trims[token.kind]; trim != nil {
				p.Stamp(trim(0), x+(ballSize-trimSize)/2, y+(ballSize-trimSize)/2)
			}
			p.Stamp(ball(token.kind, ballSize, x%spins), x, y)
			p.Stamp(plate(symbol, token.kind), x-2, y)
		}
	}
}
