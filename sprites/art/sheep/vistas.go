package sheep

import (
	"math"

	. "coverdisk/sprites/paint"
)

// peak is a snowy mountain, which haze takes some way towards the sky's colour.
func peak(p *Picture, x, foot, height, haze float64) {
	stone := Shades(0x4a5080, 0x646c9c, 0x8890b8, 0xa8b0d0)
	shape := Polygon(x-1.2*height, foot, x-0.3*height, foot-0.7*height, x, foot-height, x+0.45*height, foot-0.55*height, x+1.3*height, foot).Rough(height/40, 6, int(x))
	p.Shade(shape, func(px, py int) Colour {
		crag, lit := Noise(float64(px)/5, float64(py)/9, 4), 0.15
		if float64(px) < x+height/5*(crag-0.5)+(float64(py)-foot+height)/6 {
			lit = 0.75
		}
		if float64(py) < foot-height*(0.55+0.2*crag) {
			return Shades(0xb4c4e8, 0xffffff).At(lit)
		}
		return stone.At(lit + 0.3*(crag-0.5))
	})
	p.Fill(shape, Fade(Blue[4], haze))
}

func ridge(p *Picture, top func(x float64) float64, turf Ramp, seed int) {
	p.Each(func(x, y int) Colour {
		depth := float64(y) - top(float64(x))
		if depth < 0 {
			return Colour{}
		}
		return turf.Dither(0.3+0.25*Noise(float64(x)/26, float64(y)/9, seed)+max(9-depth, 0)/18-min(depth, 70)/300, x, y)
	})
}

// mountain is the Drive's map, over which scenes/sheep/trail.go lays the path.
func mountain() *Picture {
	p := New(640, 360)
	p.Each(func(x, y int) Colour {
		return Shades(0x4c8ce0, 0x62a8f0, 0x9cdcf8, 0xfff0d0).Dither(float64(y)/190, x, y)
	})
	for n := range 7 {
		peak(p, 20+100*float64(n), 200, 75+45*Grain(n, 0, 1)+9*float64(n), 0.45)
	}
	peak(p, 590, 190, 180, 0)
	peak(p, 400, 190, 135, 0.1)
	for n, turf := range []Ramp{turfs[2], turfs[1], turfs[0]} {
		top := func(x float64) float64 {
			return []float64{178 - x/5.6, 196 - x/15, 250 - x/60}[n] + 5*math.Sin(x/41+float64(n)) + 2*math.Sin(x/13)
		}
		ridge(p, top, turf, n)
		for i := range 16 + 8*n {
			x := 640 * Grain(i, n, 5)
			pine(p, x, top(x)+5+6*Grain(i, n, 6), 13+4*float64(n)+6*Grain(i, n, 7), Pine)
		}
	}
	for _, at := range [][2]float64{{168, 304}, {300, 226}, {205, 222}} {
		lake := Oval(at[0], at[1], 26, 7).Rough(2, 9, 1)
		p.Fill(lake.Grown(1), Wood[3])
		p.Solid(lake, Blue[1:], 3)
	}
	for n := range 90 {
		flower(p, int(640*Grain(n, 0, 8)), 268+int(90*Grain(n, 1, 8)), n)
	}
	p.Bevel(8, 262, 32, 22, Red[2], Red[3], Red[0])
	p.Part(Polygon(3, 263, 24, 246, 45, 263), Wood, 3)
	p.Bevel(19, 270, 11, 14, Wood[1], Wool[4], Wool[4])
	return p
}

// hilltop is where the winners gather: sheep at sunrise, or wolves under the moon.
func hilltop(night bool) *Picture {
	p, sky, turf, orb := New(640, 360), Shades(0x4c8ce0, 0x74c0f4, 0xb4e0ff, 0xffd2de, 0xffdc8a), meadow, Gold
	if night {
		sky, turf, orb = Shades(0x0c0a18, 0x17153c, 0x242352, 0x40307a, 0x7c4c9c), Pine, Beige
	}
	p.Each(func(x, y int) Colour { return sky.Dither(float64(y)/190, x, y) })
	for n := 0; night && n < 130; n++ {
		p.Dot(int(640*Grain(n, 0, 1)), int(150*Grain(n, 1, 1)), Fade(White, 0.3+0.7*Grain(n, 2, 1)))
	}
	for ring := range 3 {
		p.Fill(Circle(170, 105, 92-12*float64(ring)), Fade(orb[4], 0.1))
	}
	p.Solid(Circle(170, 105, 56), Ramp{orb[0], orb[3], orb[4], orb[4]}, 14)
	for n := 0; night && n < 7; n++ {
		p.Fill(Circle(135+70*Grain(n, 0, 2), 70+66*Grain(n, 1, 2), 3+6*Grain(n, 2, 2)), orb[3])
	}
	far := New(p.W, p.H)
	for n := range 8 {
		peak(far, 90*float64(n)-10, 215, 55+12*math.Abs(float64(n)-2)+20*Grain(n, 0, 3), 0.3)
	}
	far.Each(func(x, y int) Colour {
		if night && far.Has(x, y) {
			return Fade(Night[1], 0.7)
		}
		return Colour{}
	})
	p.Stamp(far, 0, 0)
	for x := 0.0; x < 650; x += 12 {
		pine(p, x, 226, 26+12*Grain(int(x), 0, 4), Pine[:4])
	}
	ridge(p, func(x float64) float64 { return 222 - 34*math.Exp(-(x-170)*(x-170)/22000) }, turf, 1)
	for n := 0; !night && n < 120; n++ {
		flower(p, int(640*Grain(n, 0, 8)), 230+int(130*Grain(n, 1, 8)), n)
	}
	return p
}
