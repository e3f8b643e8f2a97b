package snake

import (
	"math"

	. "coverdisk/sprites/paint"
)

// paintFeatures adds what the Tour's places have besides their tiles.
func paintFeatures(sheet Sheet) {
	sheet.Animate("flats", 4, flats)
	across := rails(true)
	crossing := across.Turned()
	crossing.Stamp(rails(false), 0, 0)
	sheet.Add("rail", across, across.Turned(), crossing)
	sheet.Animate("cart", 4, cart)
	sheet.Animate("hedge", 4, softHedge)
	sheet.Animate("grave", 2, grave)
	sheet.Animate("torch", 4, torch)
	sheet.Animate("crater", 8, crater)
	sheet.Animate("flame", 4, func(n int) *Picture { return flame(22, n) })
	sheet.Animate("glint", 24, func(n int) *Picture {
		p := New(cell, cell)
		p.Line(2, 13, 6, 9, Fade(White, 0.45))
		p.Line(9, 6, 12, 3, Fade(White, 0.3))
		if reach := 2 - max(n-2, 2-n); reach >= 0 {
			p.Block(10-reach, 10, 2*reach+1, 1, White)
			p.Block(10, 10-reach, 1, 2*reach+1, White)
		}
		return p
	})
	sheet.Animate("foam", 4, func(n int) *Picture {
		p := New(cell, cell)
		p.Each(func(x, y int) Colour {
			if y%8 == 4+int(math.Round(1.5*math.Sin(float64(x+4*n)*math.Pi/8))) {
				return White
			}
			return Fade(White, 0.3)
		})
		return p
	})
	sheet.Animate("ribbon", 2, func(n int) *Picture {
		p := New(12, 12)
		p.Part(Union(Limb(1.5, 5, 1.2, 6, 6+float64(n), 1.2), Limb(6, 6+float64(n), 1.2, 10.5, 5, 1.2)), Pink, 1)
		return p
	})
	sheet.Animate("loose-end", 2, func(n int) *Picture {
		p, r := New(24, 16), 9+float64(n)
		p.Fill(Oval(12, 8, r, r*0.6).Minus(Oval(12, 8, r-1.6, r*0.6-1.4)), Gold[4])
		return p
	})
	spear := New(22, 10)
	spear.Part(Box(1, 4, 13, 2, 0), Wood, 1)
	spear.Part(Polygon(12, 1, 21, 5, 12, 9, 14, 5), Steel[1:], 2)
	spear.Block(10, 2, 2, 6, Red[2])
	sheet.Add("spear", spear)

	light := New(96, 96)
	light.Each(func(x, y int) Colour {
		fade := min(max((1-math.Hypot(float64(x)-47.5, float64(y)-47.5)/48)*3.2, 0), 1)
		return Ramp{{}, Fade(White, 0.3), Fade(White, 0.6), Fade(White, 0.85), White}.Dither(fade, x, y)
	})
	sheet.Add("light", light)
	sign := New(30, 26)
	sign.Part(Box(13, 12, 4, 12, 0), Wood, 1)
	sign.Part(Box(4, 1, 22, 14, 3), Wood, 2)
	sheet.Add("sign", sign.Shadowed(1, 1, Fade(Ink, 0.3)))
}

// flats are dark with ripples, and a sandbank pale with shells.
func flats(n int) *Picture {
	p := New(cell, cell)
	wet := []Ramp{Shades(0x8c7454, 0xa08860, 0xac9468, 0x88b4b4), Shades(0xb4c4b0, 0xc8d8c0, 0xd4e2c8, 0xffffff)}[n/2]
	p.Each(func(x, y int) Colour {
		if Grain(x/(3-n/2*2), y, n) > 0.96 {
			return wet[3]
		}
		return wet[:3].At(0.6 + ripples(x, y, n%2)*float64(1-n/2))
	})
	return p
}

func rails(sleepers bool) *Picture {
	p := New(cell, cell)
	for x := 1; x < cell && sleepers; x += 4 {
		p.Block(x, 2, 2, 12, Wood[2])
		p.Block(x, 14, 2, 1, Fade(Ink, 0.4))
	}
	for _, y := range []int{4, 10} {
		p.Block(0, y, cell, 1, Steel[4])
		p.Block(0, y+1, cell, 1, Steel[1])
	}
	return p
}

// cart has two frames across and two down.
func cart(n int) *Picture {
	p, jolt := New(26, 26), float64(n%2)
	w, h := []float64{22, 16}[n/2], []float64{14, 20}[n/2]
	for _, side := range []float64{-1, 1} {
		p.Part(Circle(13+side*(w/2-4), 13+h/2, 3), Steel, 2)
	}
	p.Part(Box(13-w/2, 12-h/2+jolt, w, h, 2), Wood[1:], 2)
	p.Fill(Box(15-w/2, 14-h/2+jolt, w-4, h-6, 1), Wood[0])
	for i, at := range [][2]float64{{-3.5, -3}, {3.5, -3}, {0, -5.5}, {0, 0}} {
		p.Part(Circle(13+at[0], 11+at[1]+jolt, 2.8), []Ramp{Orange, Grass, Red, Gold}[i], 2)
	}
	return p.Shadowed(1, 2, Fade(Ink, 0.3))
}

// softHedge is pale and in berry, unlike a wall. Eaten, it leaves stumps.
func softHedge(n int) *Picture {
	p := New(20, 20)
	if n >= 2 {
		for i := range 7 {
			p.Block(3+int(13*Grain(i, n, 1)), 3+int(13*Grain(i, n, 2)), 2, 1, []Colour{Grass[2], Wood[2]}[i%2])
		}
		return p
	}
	bush := Box(1.5, 1.5, 17, 16, 6).Rough(0.8, 2.5, n)
	p.Fill(bush.Grown(1), Grass[0])
	p.Shade(bush, func(x, y int) Colour { return Grass[1:].At(0.15 + bush.Light(x, y, 5) + 0.5*leaves(x%cell, y%cell, 0)) })
	for _, at := range [][2]int{{5, 6}, {12, 4}, {13, 11}, {7, 12}} {
		p.Block(at[0]+n, at[1], 2, 2, Pink[2])
	}
	return p
}

func grave(open int) *Picture {
	p, plot := New(cell, cell), Box(1.5, 1.5, 13, 13, 2)
	if open == 0 {
		p.Part(plot, loam, 3)
		p.Block(7, 4, 2, 8, loam[4])
		p.Block(5, 6, 6, 2, loam[4])
		return p
	}
	p.Fill(plot.Grown(1.4), loam[4])
	p.Fill(plot, RGB(0x05030c))
	p.Block(3, 2, 10, 2, loam[0])
	p.Block(5, 8, 2, 2, Red[3])
	p.Block(9, 8, 2, 2, Red[3])
	return p
}

func flame(size, n int) *Picture {
	p, r := New(size, size), float64(size)/2
	for i, colour := range []Colour{Red[2], Orange[2], Gold[3], Gold[4]} {
		girth := r * (0.72 - 0.16*float64(i))
		p.Fill(Limb(r, 1.25*r, girth, r+2*math.Sin(float64(n)*math.Pi/2), r*(0.2+0.22*float64(i)), 0.6).Rough(0.7, 2, n+i), colour)
	}
	return p
}

func torch(n int) *Picture {
	p := New(20, 30)
	p.Part(Union(Box(8, 15, 4, 6, 0), Oval(10, 21, 5, 2)), Steel, 2)
	p.Part(Oval(10, 11, 7, 6).Inside(Box(0, 11, 20, 8, 0)), Gold, 3)
	if n == 0 {
		p.Fill(Oval(10, 11, 5, 1.6), Red[1])
		p.Block(8, 10, 3, 1, Orange[3])
	} else {
		p.Stamp(flame(14, n), 3, 0)
	}
	return p
}

// crater has two frames for each pair, which differ in their number of lamps as well as their colour.
func crater(n int) *Picture {
	p, pair := New(30, 30), n/2
	rim := []Ramp{Teal, Orange, Pink, Grass}[pair]
	p.Part(Circle(15, 15, 13).Rough(0.7, 3, pair), rim, 4)
	p.Fill(Circle(15, 15, 9.5), rim[0])
	p.Fill(Circle(15, 16, 8), RGB(0x05030c))
	for i := range pair + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(pair+1))
		reach := 3.6 * float64(min(pair, 1))
		p.Fill(Circle(15+reach*sin, 16-reach*cos, 1.7), rim[3+n%2])
	}
	return p
}

var cinder = Shades(0x24081c, 0x5c1024, 0xa02030, 0xe05040, 0xff9868)

func paintWyrm(sheet Sheet) {
	sheet.Animate("head-cinder", 4*faces, func(n int) *Picture { return wyrmHead(n/faces, n%faces) })
	sheet.Animate("tail-tip", 3, func(n int) *Picture {
		p := New(30, 30)
		if n == 0 {
			p.Part(Circle(15, 15, 5).Rough(0.8, 2, 1), Steel, 3)
			return p
		}
		p.Fill(Circle(15, 15, 11+2*float64(n)), Fade(Gold[3], 0.16))
		p.Fill(Circle(15, 15, 8+float64(n)), Fade(Gold[3], 0.25))
		p.Part(Circle(15, 15, 5.5), Gold[1:], 3)
		return p
	})
}

func wyrmHead(heading, face int) *Picture {
	p := New(44, 44)
	sin, cos := math.Sincos(float64(heading-1) * math.Pi / 2)
	limb := func(ahead0, aside0, r0, ahead1, aside1, r1 float64) Shape {
		return Limb(22+ahead0*cos-aside0*sin, 22+ahead0*sin+aside0*cos, r0, 22+ahead1*cos-aside1*sin, 22+ahead1*sin+aside1*cos, r1)
	}
	for _, side := range []float64{-1, 1} {
		for _, frill := range [][2]float64{{-17, 7}, {-13, 14}, {-5, 18}} {
			p.Part(limb(-3, 5*side, 3.6, frill[0], frill[1]*side, 0.6), Orange, 2)
		}
	}
	p.Part(limb(-2, 0, 10, 8, 0, 6.5), cinder, 6)
	if face == gaping {
		p.Fill(limb(9, 0, 6, 11, 0, 6), Red[1])
		p.Fill(limb(10, 0, 3.5, 12, 0, 4), Gold[3])
	}
	for _, side := range []float64{-1, 1} {
		eye := Gold[3]
		if face == blinking || face == dazed {
			eye = cinder[3]
		}
		p.Fill(limb(-1, 6*side, 3.4, 3, 3.5*side, 2), Ink)
		p.Fill(limb(-1, 6*side, 2.3, 3, 3.5*side, 1), eye)
		p.Fill(limb(0.5, 5*side, 1, 0.5, 5*side+0.1, 1), Red[1])
		p.Fill(limb(12, 4*side, 1.2, 16, 3.5*side, 0.5), White)
	}
	return p
}
