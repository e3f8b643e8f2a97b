package sheep

import (
	"math"

	. "coverdisk/sprites/paint"
)

var faces = [5]Ramp{
	Shades(0x2e1a22, 0x7d5a44, 0xa67c58, 0xc8a070, 0xe4c490),
	Shades(0x4a2c3c, 0xb88878, 0xe0b094, 0xf4d0b0, 0xffe8d0),
	Shades(0x0c0a18, 0x2e2a40, 0x453f58, 0x5c5670, 0x78728c),
	Shades(0x5c2f3a, 0xd08878, 0xf0b098, 0xfcd0b4, 0xffe8d4),
	Shades(0x5c2f3a, 0xd89c94, 0xf4c4b4, 0xffdcc8, 0xfff0e0),
}

// both paints the left side of a face, and again mirrored.
func both(paint func(x func(float64) float64)) {
	paint(func(x float64) float64 { return x })
	paint(func(x float64) float64 { return cell - x })
}

// eyes paints two eyes, four pixels wide, with their tops at y.
func eyes(p *Picture, y, mood int, white, line Colour) {
	for side, x := range []int{8, 14} {
		switch mood {
		case blinking:
			p.Block(x, y+2, 4, 1, line)
		case dazed:
			p.Line(x, y, x+3, y+3, line)
			p.Line(x+3, y, x, y+3, line)
		case startled:
			p.Fill(Box(float64(x)-0.5, float64(y-1), 5, 6, 2), white)
			p.Dot(x+2-side, y+2, Ink)
		default:
			p.Fill(Box(float64(x), float64(y), 4, 5, 1.8), white)
			p.Block(x+2-2*side, y+1+mood/munching, 2, 3, Ink)
			p.Dot(x+2-2*side, y+1+mood/munching, Fade(White, 0.55))
		}
	}
}

func sheepHead(who, mood int) *Picture {
	p, face, wool := New(cell, cell), faces[who], fleeces[who]
	earTip := map[int]float64{startled: 6, dazed: 18}[mood]
	if earTip == 0 {
		earTip = 14
	}
	both(func(x func(float64) float64) {
		p.Part(Limb(x(7), 11, 1.6, x(3.4), earTip, 2.2), face, 2)
		p.Fill(Limb(x(6), 11.5, 0.4, x(3.5), earTip, 0.9), Pink[3])
	})
	p.Part(Union(Oval(13, 13, 7, 7), Oval(13, 19, 5.6, 5.2)), face, 4)
	p.Part(Union(Circle(8.5, 6.5, 3), Circle(13, 5, 3.8), Circle(17.5, 6.5, 3)), wool, 3)
	line := Ink
	if who == 2 {
		line = Wool[3]
	}
	eyes(p, 11, mood, White, line)
	p.Block(11, 18, 4, 1, Pink[2])
	p.Block(12, 19, 2, 1, Pink[2])
	switch mood {
	case startled:
		p.Fill(Oval(13, 22, 2, 1.8), Red[0])
	case dazed:
		p.Block(11, 21, 4, 1, face[0])
		p.Block(13, 22, 2, 2, Red[3])
	case munching:
		p.Block(10, 22, 4, 1, face[0])
		p.Line(14, 22, 20, 20, Grass[1])
		p.Line(14, 22, 20, 23, Grass[1])
	default:
		p.Block(11, 21, 4, 1, face[0])
		p.Dot(10, 20, face[0])
		p.Dot(15, 20, face[0])
	}
	sheepFinery[who](p)
	return p
}

var sheepFinery = [5]func(p *Picture){
	func(p *Picture) { // Big Daddy's horns and brows
		both(func(x func(float64) float64) {
			coil := func(n int) Shape {
				sin, cos := math.Sincos(-0.42*float64(n) - 0.4)
				reach := 4 - 0.13*float64(n)
				return Circle(x(5.6+0.85*reach*cos), 8.5+reach*sin, 1.9-0.06*float64(n))
			}
			for n := range 15 {
				p.Fill(coil(n).Grown(1.3), Gold[0])
			}
			for n := range 15 {
				p.Solid(coil(n), Gold[:4], 2)
			}
			p.Fill(Limb(x(8.5), 10, 0.7, x(11.5), 10.6, 0.7), Ink)
		})
	},
	func(p *Picture) { // Mathilda's spectacles and straw hat
		both(func(x func(float64) float64) {
			p.Fill(Circle(x(9.7), 13.5, 3.7).Minus(Circle(x(9.7), 13.5, 2.7)), Violet[1])
		})
		p.Part(Oval(13, 6.5, 10.5, 1.9), Gold, 1)
		p.Part(Box(8, 1, 10, 5, 2), Gold, 2)
		p.Block(8, 4, 10, 2, Violet[2])
		p.Part(Circle(18, 4, 1.8), Red, 2)
	},
	func(p *Picture) { // Lamikins's scarf and bell
		both(func(x func(float64) float64) { p.Part(Limb(x(5.5), 20, 1.2, x(8), 23, 1.4), Red, 1) })
		p.Part(Circle(20.5, 22.5, 2.3), Gold, 2)
		p.Dot(20, 24, Gold[0])
	},
	func(p *Picture) { // Lil' Sis's bow and blush
		p.Part(Polygon(10, 0.5, 16, 4, 10, 7.5), Red, 2)
		p.Part(Polygon(22, 0.5, 16, 4, 22, 7.5), Red, 2)
		p.Part(Circle(16, 4, 1.4), Red, 1)
		both(func(x func(float64) float64) {
			p.Fill(Oval(x(8.5), 17.5, 1.5, 1), Pink[3])
			p.Fill(Limb(x(7.5), 11.5, 0.5, x(6.5), 10.5, 0.5), Ink)
		})
	},
	func(p *Picture) { // Baaa-by's dummy
		p.Part(Oval(13, 21, 3.6, 2), Blue, 1.5)
		p.Fill(Circle(13, 23, 2.6).Minus(Circle(13, 23, 1.2)), Gold[3])
		p.Fill(Circle(13, 2.5, 2.2).Minus(Circle(14, 3, 1.4)), Blue[2])
	},
}

func wolfHead(who, mood int) *Picture {
	p, coat := New(cell, cell), coats[who]
	if mood == dazed {
		coat = soot
	}
	both(func(x func(float64) float64) {
		p.Part(Polygon(x(3.5), 0.8, x(11), 6, x(4.5), 11), coat, 2)
		p.Fill(Polygon(x(5), 3.5, x(8.5), 6.5, x(5.5), 8.5), Pink[1])
	})
	p.Part(Polygon(7, 6, 13, 4.5, 19, 6, 22, 11, 25, 15, 22.5, 16, 24, 19, 18, 21, 8, 21, 2, 19, 3.5, 16, 1, 15, 4, 11), coat, 4)
	p.Fill(Oval(13, 20, 5.5, 4.9), coat[0])
	p.Solid(Oval(13, 19, 5, 4.8), Ramp{coat[0], coat[3], coat[4], coat[4]}, 3)
	line := Ink
	if who == 0 || mood == dazed {
		line = Wool[3]
	}
	eyes(p, 10, mood, Gold[3], line)
	if mood != dazed && who != 4 {
		both(func(x func(float64) float64) { p.Fill(Limb(x(7.5), 9.2, 0.7, x(12), 11, 0.7), coat[0]) })
	}
	p.Fill(Oval(13, 17.5, 2.4, 1.6), Ink)
	p.Dot(12, 16, Steel[3])
	p.Block(9, 21, 8, 1, Ink)
	if mood == munching || mood == dazed || who == 3 {
		p.Part(Limb(14, 23, 1.2, 14.5, 24, 1.2), Red, 1)
	}
	p.Block(9, 22, 1, 2, White)
	p.Block(16, 22, 1, 2, White)
	wolfFinery[who](p)
	return p
}

var wolfFinery = [5]func(p *Picture){
	func(p *Picture) { // Mr. Big's hat and gold tooth
		p.Part(Box(8, 1, 10, 6, 2), Violet, 2)
		p.Block(8, 5, 10, 2, Wool[3])
		p.Part(Limb(4, 7.5, 0.8, 22, 7.5, 0.8), Violet[:4], 1)
		p.Block(16, 22, 1, 2, Gold[3])
	},
	func(p *Picture) { // Sheba's tiara and earring
		p.Part(Polygon(9, 7, 8.5, 2.5, 11, 4.5, 13, 0.5, 15, 4.5, 17.5, 2.5, 17, 7), Gold, 1)
		p.Block(12, 4, 2, 2, Red[2])
		p.Fill(Circle(23, 10, 2.3).Minus(Circle(23, 10, 1.1)), Gold[3])
	},
	func(p *Picture) { // Wolfy's patch
		p.Line(9, 5, 22, 14, Ink)
		p.Fill(Oval(16.2, 12.5, 3.1, 3), Ink)
		p.Line(5, 14, 7, 17, Pink[3])
	},
	func(p *Picture) { // Mutt's torn ear and sticking plaster
		p.Part(Limb(20, 4, 2, 22.5, 10, 2.2), Wood[:4], 2)
		p.Part(Limb(8, 7.5, 1, 12, 6, 1), Beige, 1)
	},
	func(p *Picture) { // Puppy's collar and blaze
		p.Fill(Limb(13, 6, 0.9, 13, 14, 0.9), Wool[4])
		both(func(x func(float64) float64) { p.Part(Limb(x(4.5), 21, 1, x(7), 23, 1.1), Teal, 1) })
	},
}
