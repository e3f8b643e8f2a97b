package cycle

import (
	"math"

	. "coverdisk/sprites/paint"
)

// livery is a rider's colours, the seat whose shape their cycle has, and their head.
type livery struct {
	id   string
	seat int
	neon Ramp
	head func(p *Picture, neon Ramp, m mood)
}

var liveries = []livery{
	{"volt", 0, neons[0], helmet}, {"ember", 1, neons[1], helmet}, {"jinx", 2, neons[2], helmet},
	{"pip", 1, Shades(0x4e1a44, 0xb04a80, 0xff8cc0, 0xffc0dc, 0xfff0f6), youngPip},
	{"moss", 2, Shades(0x12301c, 0x2c7a30, 0x5cd040, 0xb0f080, 0xf0ffe0), moss},
	{"razor", 1, Shades(0x43122c, 0x9c1c30, 0xff4048, 0xff9880, 0xffece0), razor},
	{"echo", 2, Shades(0x2c2840, 0x7c7894, 0xd8d4e4, 0xf0eef6, 0xffffff), echo},
	{"zip", 1, Shades(0x44380c, 0xa89010, 0xf8e820, 0xfff890, 0xffffe8), zip},
	{"tock", 2, Shades(0x3c2410, 0x94601c, 0xe0a040, 0xf8d488, 0xfff6dc), tock},
	{"ram", 2, Shades(0x40140c, 0xa03410, 0xff6820, 0xffb070, 0xfff0dc), ram},
	{"vesper", 1, Shades(0x20104c, 0x5830a8, 0xa868ff, 0xd4b0ff, 0xf6eeff), vesper},
	{"sol", 1, Shades(0x54321c, 0xb0700c, 0xffc020, 0xffe478, 0xfffbe0), sol},
	{"luna", 2, Shades(0x30184c, 0x7c4cac, 0xe0a0ff, 0xf0d4ff, 0xfff8ff), luna},
}

// mood is a frame of a face.
type mood int

const (
	calm mood = iota
	blinking
	gloating
	hurt
	moods = 4
)

var (
	darkSkin = Shades(0x2c1820, 0x54302c, 0x7c4c38, 0xa06c48, 0xc49464)
	paleSkin = Shades(0x3c3058, 0x9888b8, 0xc8bcdc, 0xe8e0f0, 0xfffaff)
)

// bust is 64×64, with the eyes at 31 and the chin near 52.
func bust(l livery, m mood) *Picture {
	p := New(64, 64)
	p.Part(Oval(32, 67, 27, 14), l.neon[:4], 5)
	p.Part(Box(24, 48, 16, 10, 3), Night, 2)
	l.head(p, l.neon, m)
	return p.Outline(Ink)
}

// figure stands on the podium: arms up to gloat, head down when hurt.
func figure(l livery, m mood) *Picture {
	p, head := New(76, 96), New(64, 64)
	for _, side := range []float64{-1, 1} {
		p.Part(Limb(38+5*side, 76, 4.5, 38+7*side, 90, 3.5), Night, 3)
		p.Part(Oval(38+8*side, 92, 6, 3), l.neon[:4], 2)
		x, y := 38+16*side, 76.0
		if m == gloating {
			x, y = 38+31*side, 44
		}
		p.Part(Limb(38+10*side, 61, 4, x, y, 3), l.neon[:4], 3)
		p.Part(Circle(x, y, 4), Steel, 2)
	}
	p.Part(Box(27, 53, 22, 26, 6), l.neon[:4], 5)
	p.Block(28, 73, 20, 3, Night[1])
	p.Part(badge(l.seat, 38, 65, 4), Wool, 1)
	l.head(head, l.neon, m)
	drop := 2
	if m == hurt {
		drop = 6
	}
	p.Stamp(head, 6, drop)
	return p.Outline(Ink)
}

// eyes have brows that slope by scowl, or with the mood.
func eyes(p *Picture, m mood, iris, brow Colour, scowl float64) {
	if m == hurt {
		scowl = -2
	}
	for _, side := range []float64{-1, 1} {
		x := 32 + 7*side
		switch m {
		case blinking:
			p.Block(int(x)-3, 32, 7, 1, Ink)
		case hurt:
			p.Fill(Union(Limb(x+3*side, 29, 0.8, x-2*side, 32, 0.8), Limb(x+3*side, 34, 0.8, x-2*side, 32, 0.8)), Ink)
		default:
			p.Fill(Oval(x, 31.5, 4.6, 4), Ink)
			p.Fill(Oval(x, 32, 3.8, 3.2), White)
			p.Block(int(x)-2, 30, 3, 4, iris)
			p.Block(int(x)-2, 31, 2, 2, Ink)
		}
		p.Fill(Limb(x+4*side, 25.5-scowl/2, 1, x-3*side, 25.5+scowl, 1.3), brow)
	}
}

func mouth(p *Picture, m mood, y float64, lips Colour) {
	switch m {
	case gloating:
		grin := Oval(32, y-2, 8, 7).Inside(Box(0, y-1, 64, 10, 0))
		p.Fill(grin, Ink)
		p.Fill(grin.Grown(-1).Inside(Box(0, 0, 64, y+2, 0)), White)
		p.Block(30, int(y)+3, 4, 1, Red[2])
	case hurt:
		p.Fill(Oval(32, y+4, 6, 4).Minus(Oval(32, y+6, 6, 4)), lips)
		p.Part(Limb(47, 20, 0.5, 47, 26, 2.5), Blue[1:], 1) // a bead of sweat
	default:
		p.Fill(Union(Limb(28, y+1, 0.7, 34, y+1, 0.8), Limb(34, y+1, 0.8, 37, y-1, 0.6)), lips)
	}
}

// face is a head with ears and a nose.
func face(p *Picture, shape Shape, width float64, skin Ramp) {
	p.Part(Union(Circle(32-width, 34, 3.5), Circle(32+width, 34, 3.5)), skin, 2)
	p.Part(shape, skin, 4)
	p.Block(31, 38, 3, 1, skin[1])
	p.Block(33, 35, 1, 3, skin[2])
}

func above(y float64) Shape { return Box(0, 0, 64, y, 0) }

func helmet(p *Picture, neon Ramp, m mood) {
	p.Part(Union(Circle(32, 31, 19), Box(18, 34, 28, 19, 7)), Steel, 7)
	p.Solid(Box(28, 12, 8, 12, 1), neon, 2)
	p.Part(Box(15, 25, 34, 15, 6), Night[:3], 2)
	for _, x := range []float64{25, 39} {
		eye := map[mood]Shape{calm: Box(x-2, 29, 4, 7, 1), blinking: Box(x-3, 32, 6, 2, 0), hurt: Box(x-4, 34, 8, 2, 0), gloating: Circle(x, 34, 5).Minus(Circle(x, 36, 4.6))}[m]
		p.Fill(eye.Grown(1), neon[1])
		p.Fill(eye, neon[3])
	}
	for x := 27; x < 38; x += 3 {
		p.Block(x, 44, 1, 5, Steel[0])
	}
}

func youngPip(p *Picture, neon Ramp, m mood) {
	face(p, Oval(32, 37, 16, 15), 16, Skin)
	p.Part(Oval(32, 25, 21, 16).Inside(above(24)), neon, 6)
	p.Solid(Box(29, 10, 6, 13, 0), Wool, 1)
	p.Part(Union(Box(31, 4, 2, 6, 0), Oval(24, 4, 7, 2), Oval(40, 4, 7, 2)), Gold, 1)
	eyes(p, m, Blue[2], Wood[2], -1)
	for _, x := range []int{20, 23, 22, 41, 44, 42} {
		p.Dot(x, 38+x%3, Skin[1])
	}
	mouth(p, m, 43, Skin[0])
	if m < gloating {
		p.Block(30, 45, 4, 2, White)
	}
}

func moss(p *Picture, neon Ramp, m mood) {
	face(p, Oval(32, 34, 16, 17), 16, Skin)
	p.Part(Oval(32, 48, 18, 13).Minus(Oval(32, 33, 12, 8)).Rough(2, 3, 1), Grass, 5)
	p.Part(Union(Oval(33, 19, 19, 10).Inside(above(21)), Oval(27, 21, 19, 2.5)), Wood, 3)
	p.Part(Box(41, 7, 3, 6, 0), Beige, 1)
	p.Part(Oval(42.5, 8, 6, 5).Inside(above(8)), Red, 2)
	p.Dot(41, 5, White)
	eyes(p, m, neon[1], Wool[3], 0)
	p.Part(Oval(32, 38, 4, 3.5), Skin, 2)
	mouth(p, m, 46, Ink)
}

func razor(p *Picture, neon Ramp, m mood) {
	face(p, Union(Oval(32, 30, 15, 15), Polygon(17, 33, 47, 33, 42, 47, 32, 55, 22, 47)), 15, Skin)
	p.Part(Polygon(27, 23, 21, 6, 28, 11, 31, 0, 36, 10, 44, 4, 37, 23, 32, 25), neon, 3)
	eyes(p, m, neon[2], Ink, 3)
	p.Line(42, 22, 39, 41, Red[1])
	p.Block(38, 38, 4, 1, Red[1])
	p.Part(Limb(16, 38, 1, 15, 46, 2), Steel, 1)
	mouth(p, m, 44, Red[0])
}

func echo(p *Picture, _ Ramp, m mood) {
	p.Part(Box(13, 16, 38, 32, 11), Night, 4)
	p.Part(Oval(32, 35, 14, 18), Wool, 3)
	p.Part(Union(Oval(29, 16, 20, 7), Box(28, 5, 3, 6, 1)), Red, 4)
	for _, x := range []float64{25, 39} {
		p.Fill(Polygon(x-2, 36, x+2, 36, x, 43), Night[2])
	}
	eyes(p, m, Teal[2], Ink, -1)
	mouth(p, m, 45, Red[2])
}

func zip(p *Picture, neon Ramp, m mood) {
	p.Part(Polygon(15, 32, 13, 14, 22, 5, 24, 10, 38, 1, 37, 8, 57, 4, 49, 14, 62, 17, 51, 24, 59, 32, 46, 36), neon, 4)
	face(p, Oval(32, 36, 14, 16), 14, darkSkin)
	p.Part(Box(17, 17, 30, 4, 0), Night, 1)
	for _, x := range []float64{25, 39} {
		p.Part(Circle(x, 17, 6), Steel, 2)
		p.Solid(Circle(x, 17, 4), Teal, 3)
	}
	eyes(p, m, Wood[3], neon[2], 1)
	mouth(p, m, 44, Ink)
}

func tock(p *Picture, neon Ramp, m mood) {
	for _, x := range []float64{17, 47} {
		p.Part(Oval(x, 15, 9, 8), Steel, 4)
	}
	p.Part(Union(Box(31, 6, 2, 8, 0), Box(27, 4, 10, 3, 1)), Steel, 1)
	p.Part(Circle(32, 34, 21), neon, 3)
	p.Part(Circle(32, 34, 17), Beige, 2)
	for hour := range 12 {
		dy, dx := math.Sincos(float64(hour) * math.Pi / 6)
		p.Fill(Circle(32+15*dx, 34+15*dy, 0.9), Wood[1])
	}
	eyes(p, m, neon[1], Wood[1], 1)
	p.Fill(Union(Limb(32, 38, 1.5, 21, 42, 0.6), Limb(32, 38, 1.5, 45, 42, 0.6)), Ink) // its hands are a moustache
	mouth(p, m, 44, Wood[0])
}

func ram(p *Picture, neon Ramp, m mood) {
	p.Part(Box(14, 17, 36, 38, 11), darkSkin, 5)
	p.Part(Oval(32, 23, 19, 13).Inside(above(23)), Steel, 5)
	for _, side := range []float64{-1, 1} {
		x := 32 + 20*side
		p.Part(Circle(x, 21, 11).Minus(Circle(x-side, 24, 4.5)).Minus(Circle(x-8*side, 30, 7)), Beige, 3)
		for i := range 4 {
			p.Line(int(x+side*float64(2*i-2)), 15+i, int(x+side*float64(4*i-3)), 11+i*i, Beige[1])
		}
	}
	p.Solid(Box(30, 10, 4, 13, 0), neon, 1)
	eyes(p, m, neon[2], Ink, 3)
	p.Part(Oval(32, 38, 5, 2.5), darkSkin, 2)
	p.Fill(Circle(32, 41, 3.4).Minus(Circle(32, 40.5, 2)), Gold[3])
	mouth(p, m, 47, Ink)
}

func vesper(p *Picture, neon Ramp, m mood) {
	p.Part(Union(Oval(32, 34, 23, 24), Polygon(16, 18, 34, 1, 48, 18)), neon[:3], 6)
	p.Fill(Oval(32, 36, 17, 20), Night[0])
	p.Part(Union(Oval(32, 33, 13, 14), Polygon(20, 38, 44, 38, 32, 54)), paleSkin, 4)
	p.Fill(Polygon(18, 16, 46, 16, 46, 27, 39, 21, 32, 26, 25, 21, 18, 27).Inside(Oval(32, 36, 17, 20)), Night[1])
	p.Part(Polygon(32, 7, 36, 12, 32, 17, 28, 12), Teal, 2)
	eyes(p, m, neon[2], Night[1], 2)
	mouth(p, m, 43, neon[1])
}

func sol(p *Picture, neon Ramp, m mood) {
	for ray := range 9 {
		dy, dx := math.Sincos(math.Pi * (0.88 + float64(ray)*0.155))
		p.Part(Limb(32+16*dx, 31+16*dy, 6, 32+29*dx, 31+29*dy, 0.6), []Ramp{neon, Orange}[ray%2], 3)
	}
	face(p, Oval(32, 34, 15, 18), 15, darkSkin)
	p.Part(Oval(32, 34, 16, 19).Inside(above(21)), neon, 2)
	eyes(p, m, neon[2], neon[3], 2)
	mouth(p, m, 44, Ink)
}

func luna(p *Picture, neon Ramp, m mood) {
	p.Part(Box(11, 12, 42, 48, 16), neon, 6)
	face(p, Oval(32, 35, 14, 17), 13, darkSkin)
	p.Part(Oval(32, 30, 17, 16).Minus(Oval(35, 36, 16, 15)).Inside(above(34)), neon, 3)
	p.Part(Circle(32, 7, 9).Minus(Circle(32, 2, 8)), Gold, 2)
	eyes(p, m, neon[2], neon[4], 1)
	mouth(p, m, 44, Ink)
}
