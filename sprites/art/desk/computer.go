package desk

import (
	"math"

	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

// computer is the monitor on its base unit, with a hole for the picture at 30, 16.
func computer() *Picture {
	p := New(378, 253)
	plastic := func(s Shape, depth, shade float64) {
		p.Fill(s.Grown(1), Beige[0])
		p.Shade(s, func(x, y int) Colour {
			// The lamp stands on the right.
			return Beige[1:].Dither(s.Light(x, y, depth)+shade+0.22*float64(x-200)/380, x, y)
		})
	}

	plastic(Box(5, 214, 368, 14, 3), 2, 0.15)
	plastic(Box(4, 224, 370, 27, 3), 2.5, -0.08)
	for x := 96; x < 250; x += 4 {
		p.Block(x, 231, 2, 13, Beige[1])
		p.Block(x, 231, 1, 13, Beige[0])
	}
	p.Bevel(14, 230, 74, 15, Night[1], Beige[1], Beige[4])
	for i, stripe := range rainbow {
		p.Line(18+2*i, 241, 21+2*i, 233, stripe[2])
		p.Line(19+2*i, 241, 22+2*i, 233, stripe[2])
	}
	p.Text(font.Bold, "CD 1200", 36, 232, Beige[4])
	p.Bevel(268, 228, 96, 19, Beige[2], Beige[1], Beige[4])
	p.Bevel(278, 232, 76, 5, Night[0], Beige[0], Beige[3])
	p.Bevel(338, 239, 16, 6, Beige[3], Beige[4], Beige[0])
	p.Bevel(278, 240, 9, 4, Wood[1], Beige[0], Beige[3])

	p.Fill(Box(22, 212, 338, 9, 3), Fade(Ink, 0.35))
	plastic(Box(15, 3, 350, 214, 7), 4, 0)
	recess := Box(24, 10, 332, 192, 6)
	p.Shade(recess, func(x, y int) Colour { return Beige[:4].At(1.05 - recess.Light(x, y, 12)) })
	p.Fill(Box(28, 14, 324, 184, 5), Night[0])
	p.Text(font.Bold, "COLOUR MONITOR", 30, 204, Beige[4])
	p.Text(font.Bold, "COLOUR MONITOR", 30, 203, Beige[1])
	for i := range 3 {
		x := 282.5 + 13*float64(i)
		p.Part(Circle(x, 208.5, 3.4), Beige, 2)
		p.Line(int(x), 208, int(x)+i-1, 206, Beige[0])
	}
	p.Bevel(334, 204, 16, 9, Beige[3], Beige[4], Beige[0])
	p.Fill(Circle(326.5, 208.5, 4), Fade(Grass[4], 0.3))
	p.Block(325, 207, 3, 3, Grass[3])
	return p
}

// glass lies over the picture: dark corners and the lamp's reflection.
func glass() *Picture {
	p := New(320, 180)
	tube := Box(0, 0, 320, 180, 7)
	p.Each(func(x, y int) Colour {
		if !tube.Holds(x, y) {
			return Night[0]
		}
		u, v := float64(x-160)/160, float64(y-90)/90
		if glare := math.Hypot(float64(x-330)/2.1, float64(y+6)); glare < 46 && x < 315 && y > 3 {
			return Fade(White, 0.05+0.05*math.Floor((46-glare)/22))
		}
		return Fade(Night[0], math.Floor(max(u*u*u*u+v*v*v*v-0.5, 0)*8)*0.04)
	})
	return p
}

// static is the snow between two pictures, at half size.
func static(frame int) *Picture {
	p := New(160, 90)
	p.Each(func(x, y int) Colour { return Steel.At(Grain(x/2, y, frame)*0.6 + 0.15*Grain(0, y/3, frame)) })
	return p
}
