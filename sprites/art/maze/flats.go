package maze

import (
	"math"

	. "coverdisk/sprites/paint"
)

// beams cross the ceiling along the cell's edges.
func beams(s *slab, wide int) {
	s.each(func(x, y int, p *speck) {
		switch edge := min(x, y, side-1-x, side-1-y); {
		case edge < wide:
			p.height, p.tone = 2, p.tone*1.06
		case edge < wide+7:
			p.tone *= 0.48 + 0.065*float64(edge-wide)
		default:
			p.tone *= 0.92
		}
	})
}

func bunkerCeiling(s *slab) {
	s.blocks(0, side, side, 16, 0)
	beams(s, 7)
}

func bathsCeiling(s *slab) {
	s.blocks(0, side, 32, 32, 0)
	s.crack(70, 20, 70)
}

func boilerCeiling(s *slab) {
	s.blocks(0, side, 64, 64, 0)
	s.each(func(x, y int, p *speck) {
		if edge := min(x, y, side-1-x, side-1-y); edge < 8 {
			if fit(RGB(0x94584c), 2)(x, y, p); edge == 4 && (x+y)%8 == 0 {
				p.height++
			}
		}
	})
}

func gardenCeiling(s *slab) {
	beams(s, 5)
	s.crack(50, 20, 90)
	mossy(s, func(int, int) float64 { return 0.1 })
}

// metroCeiling is a waffle of square hollows.
func metroCeiling(s *slab) {
	s.each(func(x, y int, p *speck) {
		if edge := min(x%32, y%32, 31-x%32, 31-y%32); edge >= 4 {
			p.height, p.tone = -1.5, p.tone*min(0.42+0.05*float64(edge-4), 0.74)
		}
	})
}

func cryptCeiling(s *slab) {
	s.blocks(0, side, 32, 16, 16)
	s.shape(Union(Limb(0, 0, 4, side, side, 4), Limb(side, 0, 4, 0, side, 4), Circle(64, 64, 11)), fit(RGB(0xd8c8ac), 3))
	beams(s, 7)
}

func bunkerFloor(s *slab) {
	s.each(func(_, _ int, p *speck) { p.tone *= 0.82 })
	s.blocks(0, side, 64, 64, 0)
	s.crack(40, 10, 60)
	s.polish(0.13)
}

func bathsFloor(s *slab) {
	s.each(func(x, y int, p *speck) {
		p.colour, p.tone = []Colour{RGB(0xd0d4c8), RGB(0x305868)}[(x/16+y/16)%2], 0.5+0.5*p.tone
	})
	s.blocks(0, side, 16, 16, 0)
	s.polish(0.3)
}

// boilerFloor is plates of steel with a raised tread.
func boilerFloor(s *slab) {
	s.each(func(x, y int, p *speck) {
		p.colour = between(RGB(0x8c909c), rust, 3*(s.cloud(x, y, 32, 3)-0.55))
		if u, v := x%8, y%8; u > 1 && u < 7 && ((x/8+y/8)%2 == 0 && u == v || (x/8+y/8)%2 == 1 && u == 8-v) {
			p.height, p.tone = 1.3, p.tone*1.1
		}
	})
	s.blocks(0, side, 64, 64, 0)
	s.polish(0.18)
}

func gardenFloor(s *slab) {
	s.each(func(_, _ int, p *speck) { p.tone *= 0.85 })
	s.blocks(0, side, 32, 32, 16)
	mossy(s, func(int, int) float64 { return 0.13 })
}

func metroFloor(s *slab) {
	s.each(func(x, y int, p *speck) {
		if p.colour = RGB(0x747c90); min(x, y, side-1-x, side-1-y) < 4 {
			p.colour = RGB(0xc0c4c8)
		}
	})
	s.blocks(0, side, 64, 64, 0)
	s.polish(0.34)
}

func cryptFloor(s *slab) {
	s.each(func(_, _ int, p *speck) { p.tone *= 0.8 })
	s.blocks(0, side, 32, 16, 16)
	star := Polygon(64, 30, 98, 64, 64, 98, 30, 64)
	s.shape(star.Grown(4), fit(RGB(0xc8b490), 0))
	s.shape(star, fit(RGB(0x6c3c58), 0))
	s.shape(star.Grown(-16), fit(RGB(0xc8b490), 0))
	s.polish(0.14)
}

// chalkArrow points north, in strokes that the floor's grain has broken up.
func chalkArrow() *Picture {
	p := New(side, side)
	p.Shade(Union(Limb(65, 108, 4, 63, 24, 5), Limb(63, 22, 5, 36, 58, 4), Limb(63, 22, 5, 93, 56, 4)).Rough(1.2, 3, 1), func(x, y int) Colour {
		return Fade(RGB(0xfff8e8), 0.62+0.5*Grain(x, y/2, 1))
	})
	return p
}

// skylight is a ceiling's opening to the day.
func skylight() []*Picture {
	p := New(side, side)
	p.Part(Box(14, 14, 100, 100, 3), Steel, 3)
	return glowing(p, func(sky *Picture) {
		// It is painted dark, since it both glows and is lit.
		sky.Shade(Box(22, 22, 84, 84, 0), func(x, y int) Colour {
			return Shades(0x1c4890, 0x2860a8, 0x3c78b8, 0x90a0b0).Dither(1.6*Noise(float64(x)/26, float64(y)/18, 4)-0.3, x, y)
		})
	})
}

// puddle is water to lay over any floor.
func puddle() []*Picture {
	water, shine, chance := New(side, side), New(side, side), &slab{w: side, h: side, seed: 4}
	water.Each(func(x, y int) Colour {
		switch depth := 0.6*chance.cloud(x, y, 32, 21) + 0.6 - 0.6*math.Hypot(float64(x-64), float64(y-64))/64; {
		case depth > 0.5:
			shine.Dot(x, y, Fade(White, 0.62))
			return Fade(RGB(0x303c58), 0.55)
		case depth > 0.43:
			shine.Dot(x, y, Fade(White, 0.15))
			return Fade(Ink, 0.25)
		}
		return Colour{}
	})
	return withShine(water, shine)
}
