package maze

import (
	"math"

	. "coverdisk/sprites/paint"
)

var (
	grey, sand, rust, soot = RGB(0xb4b0a8), RGB(0xc4b49c), RGB(0x8a4a24), RGB(0x34323c)
	iron                   = RGB(0x6c7080)
)

// piers stand at both ends of a wall, and meet the ceiling's beams.
func piers(s *slab, colour Colour) {
	s.box(-7, 0, 14, wallHeight, func(x, y int, p *speck) {
		*p = speck{colour, 0.9 + 0.14*s.cloud(x, y, 16, 4) + 0.05*Grain(x, y, 2), 6, 0}
		if y < 7 || y > 85 {
			p.height++
		}
	})
	for _, x := range []int{-10, -9, -8, 7, 8, 9} {
		s.box(x, 0, 1, wallHeight, func(_, _ int, p *speck) { p.tone *= 0.5 + 0.16*(math.Abs(float64(x)+0.5)-7) })
	}
}

func plinth(s *slab, colour Colour) { s.box(0, 88, side, 8, fit(colour, 2)) }

// spall breaks the face off, down to the rusty bars.
func spall(s *slab, x, y, size float64) {
	s.shape(Oval(x, y, size, size*0.7).Rough(4, 5, s.seed), func(px, py int, p *speck) {
		*p = speck{RGB(0x8c8478), 0.7 + 0.35*Grain(px/2, py/2, 5), -3, 0}
		if px%9 < 2 || py%11 == 0 {
			p.colour, p.tone, p.height = rust, 1, -1.5
		}
	})
}

func grille(s *slab, x, y, w, h int) {
	s.box(x, y, w, h, fit(iron, 2))
	s.box(x+2, y+2, w-4, h-4, func(_, py int, p *speck) {
		if (py-y)%4 > 1 {
			p.colour, p.height = RGB(0x14141c), 0
		}
	})
	s.drip(x+3, y+h, rust, 20)
	s.drip(x+w-5, y+h, rust, 13)
}

// bunkerWall shows the boards that it was cast against, and the holes of their ties.
func bunkerWall(s *slab, variant int) {
	s.each(func(x, y int, p *speck) {
		p.tone *= 0.9 + 0.1*Grain(x/64, y/9, s.seed) + 0.1*s.noise(x, y, 32, 1, 5)
	})
	s.blocks(0, 72, 64, 36, 0)
	for i := range 8 {
		x, y := []int{20, 50, 78, 108}[i%4], 18+i/4*36
		s.drip(x, y+2, rust, 6+int(22*Grain(i, 0, s.seed)))
		s.shape(Circle(float64(x)+0.5, float64(y)+0.5, 2.4), fit(RGB(0x68625e), -2))
	}
	s.box(0, 72, side, 12, func(x, y int, p *speck) { s.coat([]Colour{RGB(0xf0bc28), soot}[(x+y)/8%2])(x, y, p) })
	switch variant {
	case 1:
		s.crack(46, 2, 70)
		spall(s, 88, 42, 17)
	case 2:
		grille(s, 46, 12, 36, 23)
	}
	plinth(s, RGB(0x8c8884))
	piers(s, grey)
}

func bathsWall(s *slab, variant int) {
	tiles := func(top, h, wide, tall int, colour, other Colour) {
		s.lay(top, h, wide, tall, 0, func(p *speck, chance float64, joint bool) {
			switch {
			case chance < 0.03+0.1*float64(variant%2):
				p.tone *= 0.72
			case joint:
				p.colour, p.height = between(colour, soot, 0.45), 1
			default:
				p.colour, p.tone, p.height = between(colour, other, math.Round(chance*3)/3), 0.7+0.3*p.tone, 2
			}
		})
	}
	s.blocks(0, 36, 64, 36, 0)
	tiles(36, 6, 16, 6, RGB(0x24508c), RGB(0x2c64a0))
	tiles(42, 8, 8, 8, RGB(0xe4e8dc), RGB(0xd0d8d0))
	tiles(50, 40, 8, 8, RGB(0x30a0a0), RGB(0x58c4b4))
	switch variant {
	case 1:
		s.crack(84, 0, 44)
	case 2:
		s.shape(Circle(64, 19, 13), fit(RGB(0xc09848), 2))
		s.shape(Circle(64, 19, 10), func(x, _ int, p *speck) { fit([]Colour{iron, RGB(0x14141c)}[x/2%2], -1)(0, 0, p) })
		s.drip(62, 32, RGB(0x487050), 40)
	}
	plinth(s, RGB(0x284860))
}

func boilerWall(s *slab, variant int) {
	s.blocks(0, wallHeight, 32, 12, 16)
	s.box(0, 60, side, 36, s.coat(RGB(0x94544c)))
	s.box(0, 58, side, 2, s.coat(soot))
	s.pipe(10, 9, Red, 28, 96)
	s.pipe(24, 5, Steel, 62)
	s.pipe(76, 4, Orange, 16, 108)
	s.drip(30, 21, rust, 30)
	fitting := New(side, wallHeight)
	switch variant {
	case 1:
		fitting.Part(Box(60, 29, 8, 47, 0), Steel, 4)
		fitting.Part(Union(Circle(64, 50, 13).Minus(Circle(64, 50, 10)), Box(52, 49, 24, 2, 0), Box(63, 38, 2, 24, 0), Circle(64, 50, 3)), Red, 2)
	case 2:
		for i, x := range []float64{48, 78} {
			fitting.Part(Box(x-1.5, 29, 3, 10, 0), Gold, 2)
			fitting.Part(Circle(x, 45, 9), Gold, 2)
			fitting.Fill(Circle(x, 45, 6.5), Beige[4])
			fitting.Line(int(x), 45, int(x)-4+8*i, 41, Red[1])
		}
	}
	s.stamp(fitting, 5, 0)
}

var moss = Shades(0x2c4c2c, 0x44702e, 0x64943a, 0x8cb44c)

func mossy(s *slab, amount func(x, y int) float64) {
	s.each(func(x, y int, p *speck) {
		if thick := s.cloud(x, y, 32, 30) + 0.14*Grain(x, y, 31) + amount(x, y) - 0.08*min(p.height, 0) - 0.8; thick > 0 {
			p.colour, p.height, p.shine = moss.At(0.2+2*thick+0.3*Grain(x, y, 32)), 0.5, 0
		}
	})
}

// ivy hangs a strand of leaves from a point.
func ivy(p *Picture, x, length float64, seed int) {
	for i := 0; float64(i)*3 < length; i++ {
		y := float64(i) * 3
		stem := x + 9*(Noise(y/14, 0, seed)-0.5)
		p.Block(int(stem), int(y), 1, 3, Wood[1])
		size := 1.4 + 2.2*(1-y/length)*Grain(i, 1, seed) + 0.6
		leaf := Oval(stem+float64(i%2*2-1)*size, y+1, size, size*0.85)
		p.Fill(leaf.Grown(0.7), Pine[1])
		p.Solid(leaf, []Ramp{Grass, Grass[:4], Pine}[int(3*Grain(i, 2, seed))], 2)
	}
}

func gardenWall(s *slab, variant int) {
	s.blocks(0, wallHeight, 64, 32, 32)
	s.crack(30+30*variant, 4, 80)
	if variant == 2 {
		spall(s, 44, 56, 15)
	}
	mossy(s, func(_, y int) float64 { return max(float64(y)-58, 0)/90 + max(16-float64(y), 0)/60 })
	leaves := New(side, wallHeight)
	for i := range 7 + 9*(variant%2) {
		ivy(leaves, 10+108*Grain(i, 3, s.seed), 14+66*Grain(i, 4, s.seed)*Grain(i, 5, s.seed)+16*float64(variant%2), s.seed+i)
	}
	s.stamp(leaves, 3, 0)
}

// metroWall is ribbed and hammered, with a stripe and a line of light.
func metroWall(s *slab, variant int) {
	s.box(0, 8, side, 80, func(x, y int, p *speck) {
		if x%8 < 3 {
			p.height, p.tone = -2, p.tone*0.78
		} else {
			p.height = 0.9 * Grain(x/2, y/2, s.seed)
		}
	})
	s.box(0, 0, side, 9, raise(3))
	s.box(0, 52, side, 14, fit(RGB(0xe4e4e0), 2))
	s.box(0, 54, side, 7, s.coat(RGB(0x2c5cd0)))
	s.box(0, 62, side, 2, s.coat(RGB(0xe05838)))
	plinth(s, RGB(0x585c6c))
	s.box(0, 84, side, 4, fit(soot, 2))
	s.box(12, 85, side-24, 2, func(_, _ int, p *speck) { *p = speck{RGB(0x70c8ff), 1, 2, 0.7} })
	switch variant {
	case 1:
		s.box(50, 22, 28, 24, fit(RGB(0x8890a0), 4))
		s.box(53, 25, 22, 18, raise(-1))
		s.box(62, 9, 3, 13, fit(iron, 3))
		s.box(56, 28, 3, 3, func(_, _ int, p *speck) { *p = speck{RGB(0x60ff90), 1, 3, 1} })
		s.shape(Polygon(67, 31, 73, 41, 61, 41), fit(RGB(0xf0bc28), 3))
	case 2:
		grille(s, 24, 18, 80, 15)
	}
}

func cryptWall(s *slab, variant int) {
	s.blocks(0, wallHeight, 32, 16, 16)
	arch := func(x, radius float64) {
		opening := Union(Circle(x, 20+radius, radius), Box(x-radius, 20+radius, 2*radius, 54-radius, 0))
		s.shape(opening.Grown(6), func(px, py int, p *speck) {
			*p = speck{RGB(0xd8c8ac), 0.9 + 0.14*s.cloud(px, py, 16, 6), 2, 0}
			around := math.Atan2(20+radius-float64(py), float64(px)-x) * (radius + 3)
			if float64(py) > 20+radius {
				around = float64(py)
			}
			if int(around)%9 == 0 {
				p.height, p.tone = 1, 0.72
			}
		})
		s.shape(opening, func(px, py int, p *speck) {
			p.colour, p.height = RGB(0x746080), -6
			if p.tone = 0.7 + 0.25*s.cloud(px, py, 16, 9) + float64(py-50)/200; py%8 == 0 || (px+py/8*6)%12 == 0 {
				p.tone *= 0.8
			}
		})
	}
	if variant == 0 {
		arch(40, 13)
		arch(88, 13)
	} else {
		arch(64, 25)
	}
	inside, flames := New(side, wallHeight), New(side, wallHeight)
	switch variant {
	case 1:
		for i, tall := range []float64{9, 16, 12, 6} {
			x := 50 + 9*float64(i)
			inside.Solid(Box(x-2, 74-tall, 4, tall, 0), Beige, 2)
			flame(flames, x, 73-tall, 2, s.beat)
		}
	case 2:
		inside.Part(Union(Oval(64, 57, 11, 12), Box(59, 40, 10, 8, 0), Box(56, 38, 16, 3, 1), Box(58, 68, 12, 6, 1)), Orange, 7)
		inside.Block(54, 54, 20, 2, Wood[1])
	}
	s.stamp(inside, -2, 0)
	s.stamp(flames, -2, 1)
	plinth(s, RGB(0x9c8c7c))
	piers(s, sand)
}

// flame stands on a point, and leans another way on each beat.
func flame(p *Picture, x, y, size float64, beat int) {
	sway := Grain(int(x), beat, 9)
	for i, colour := range []Colour{Orange[1], Orange[3], Gold[4]} {
		r := size * (1 - 0.3*float64(i))
		p.Fill(Limb(x, y-r, r, x+r*(0.2+0.3*sway)*float64(2*((beat+int(x))%2)-1), y-r*(3+0.8*sway), 0.3), colour)
	}
}
