package maze

import (
	"math"

	. "coverdisk/sprites/paint"
)

func paintCamp(sheet Sheet) {
	sheet.Animate("daedalus", 2, daedalus)
	sheet.Add("tool", clew(), scrap(), decoy(0).Crop(0, -2, 40, 40), shoes())
	sheet.Add("lamp", handLamp())
	sheet.Animate("flame", 12, func(n int) *Picture {
		p := New(20, 30)
		flame(p, 10+0.99*float64(n%2), 29, 2+1.5*float64(n/3), n%3)
		return p
	})
	sheet.Animate("horns", 2, func(n int) *Picture {
		p := New(23, 21)
		p.Fill(Oval(11.5, 5, 10.5, 6.5).Minus(Oval(11.5, 2, 8, 6)), Beige[4])
		p.Solid(Limb(11.5, 11, 5, 11.5, 16.5, 3.2), []Ramp{Wood, Red}[n], 2)
		p.Block(8, 11, 2, 2, Gold[4])
		p.Block(13, 11, 2, 2, Gold[4])
		return p.Outline(Ink)
	})
	mark := func(name string, ramp Ramp, shape Shape) {
		p := New(11, 11)
		p.Solid(shape, ramp, 2)
		sheet.Add("mark-"+name, p.Outline(Ink))
	}
	mark("statue", Steel, Polygon(2, 10, 2, 8.5, 4, 8, 4, 3, 2, 2.5, 2, 1, 9, 1, 9, 2.5, 7, 3, 7, 8, 9, 8.5, 9, 10))
	for name, hide := range map[string]Ramp{"minotaur": Red, "sleeper": Wood} {
		p := New(15, 15)
		p.Fill(Oval(7.5, 3.5, 6.5, 4.5).Minus(Oval(7.5, 1, 4.6, 4)), Beige[4])
		p.Solid(Limb(7.5, 7.5, 3.8, 7.5, 11.2, 2.4), hide, 2)
		eye := map[string]int{"minotaur": 2, "sleeper": 1}[name]
		p.Block(5, 9-eye, 2, eye, []Ramp{Night, Gold}[eye-1][eye*4-4])
		p.Block(8, 9-eye, 2, eye, []Ramp{Night, Gold}[eye-1][eye*4-4])
		sheet.Add("mark-"+name, p.Outline(Ink))
	}
	mark("treasure", Gold, Polygon(1, 9, 1, 2, 3.5, 5, 5.5, 1, 7.5, 5, 10, 2, 10, 9))
	mark("flask", Orange, Limb(5.5, 6.8, 3.2, 5.5, 1, 0.4))
	mark("lever", Steel, Union(Limb(4, 8, 1, 8, 3, 1), Box(1, 8, 8, 2, 0), Circle(8, 3, 2)))
	mark("winch", Gold, hourglass(5.5, 5.5, 4.6))
	mark("gong", Orange, Circle(5.5, 5.5, 4.4).Minus(Circle(5.5, 5.5, 1.2)))
	mark("stairs", Blue, Polygon(1, 1, 4, 1, 4, 4, 7, 4, 7, 7, 10, 7, 10, 10, 1, 10))
	mark("arch", Teal, Union(Circle(5.5, 5.5, 4.5), Box(1, 5, 9, 5, 0)).Minus(Limb(5.5, 6, 2, 5.5, 12, 2)))
	mark("vent", Red, Polygon(2, 10, 1, 4, 4, 6, 6, 0, 10, 6, 9, 10))
	sheet.Add("shore", shore())
	sheet.Add("dawn", seascape(512, 2*horizon, 256))
	sheet.Animate("boat", 2, boat)
}

// daedalus sits behind his bench, with the wings that he is working on.
func daedalus(blink int) *Picture {
	p := New(128, 104)
	for _, side := range []float64{-1, 1} {
		for i := range 8 {
			sin, cos := math.Sincos(0.5 + 0.21*float64(i))
			p.Part(Limb(64+side*20, 66, 2, 64+side*(20+41*sin), 66-(58-3*float64(i))*cos, 4), Beige, 3)
		}
	}
	p.Part(Union(Oval(64, 100, 38, 42), Limb(36, 76, 10, 28, 100, 9), Limb(92, 76, 10, 100, 100, 9)), Blue, 12)
	p.Part(Limb(88, 68, 6, 44, 106, 8), Red, 4)
	p.Part(Union(Circle(46, 34, 8), Circle(82, 34, 8)).Rough(2, 2, 1), Wool, 4)
	p.Part(Oval(64, 33, 17, 22), Skin, 9)
	beard := Union(Oval(64, 53, 17, 13), Limb(64, 56, 13, 64, 78, 3)).Rough(1.5, 2, 2).Minus(Oval(64, 35, 15, 9))
	p.Fill(beard.Grown(1), Wool[0])
	p.Shade(beard, func(x, y int) Colour {
		return Wool[1:].At(beard.Light(x, y, 8) + 0.5*Noise(float64(x), float64(y)/5, 1) - 0.25)
	})
	p.Fill(Oval(64, 51, 4, 1.6), Red[0])
	p.Part(Union(Limb(62, 45, 2.6, 52, 50, 1.4), Limb(66, 45, 2.6, 76, 50, 1.4)), Wool, 2)
	p.Part(Box(47, 18, 34, 3, 1), Red, 1)
	for _, x := range []int{56, 72} {
		p.Part(Limb(float64(x-4), 27+float64(64-x)/9, 1.4, float64(x+4), 27-float64(64-x)/9, 1.4), Wool, 1)
		p.Block(x-3, 33, 6, 1, Skin[0])
		if blink == 0 {
			p.Block(x-3, 31, 6, 4, White)
			p.Block(x-2, 31, 3, 4, Ink)
		}
	}
	p.Part(Limb(64, 35, 1.8, 64, 41, 3.4), Skin, 3)
	p.Part(Union(Oval(36, 100, 9, 5), Oval(92, 100, 9, 5)), Skin, 3)
	return p
}

func clew() *Picture {
	p, ball := New(40, 40), Circle(18, 18, 14)
	p.Part(Union(Limb(24, 30, 1, 30, 36, 1), Limb(30, 36, 1, 37, 33, 1)), Red, 1)
	p.Fill(ball.Grown(1), Red[0])
	p.Shade(ball, func(x, y int) Colour {
		wind := x + y
		if x-y > 3 {
			wind = 2*x - y
		}
		return Red[1:].At(ball.Light(x, y, 12) - 0.35*float64(wind%4/3))
	})
	return p
}

func scrap() *Picture {
	p := New(40, 40)
	p.Part(Box(4, 6, 32, 28, 2).Rough(2, 4, 3), Beige, 2)
	path := []int{9, 28, 9, 12, 22, 12, 22, 18, 15, 18, 15, 27, 26, 27}
	for i := 0; i+3 < len(path); i += 2 {
		p.Line(path[i], path[i+1], path[i+2], path[i+3], Wood[1])
	}
	p.Fill(Union(Limb(26, 17, 1, 32, 23, 1), Limb(32, 17, 1, 26, 23, 1)), Red[2])
	return p
}

func shoes() *Picture {
	p := New(40, 40)
	for _, at := range [][2]float64{{8, 0}, {1, 9}} {
		x, y := at[0], at[1]
		p.Part(Union(Box(x+3, y+9, 11, 17, 3), Limb(x+8, y+22, 5, x+24, y+23, 4), Limb(x+24, y+23, 3.5, x+29, y+17, 1)), Violet, 3)
		p.Part(Box(x+1, y+6, 15, 6, 3).Rough(1, 2, 1), Wool, 2)
	}
	return p
}

// handLamp is the lamp of clay that the player carries, with its wick at 20, 10.
func handLamp() *Picture {
	p, clay := New(108, 64), Shades(0x3c1c1c, 0x743420, 0xb05c2c, 0xe08c44, 0xffc878)
	p.Part(Limb(84, 46, 12, 104, 70, 15), Skin, 9)
	p.Part(Limb(97, 62, 14, 108, 76, 17), Blue, 6)
	p.Part(Circle(82, 20, 10).Minus(Circle(82, 20, 5.5)), clay, 2)
	p.Part(Union(Oval(56, 28, 27, 14), Limb(42, 28, 9, 20, 15, 5)), clay, 9)
	p.Part(Oval(57, 21, 16, 5), Gold, 2)
	p.Fill(Union(Oval(57, 21, 6, 2), Oval(20, 12, 3.5, 1.6)), Ink)
	for x := 38; x < 76; x += 6 {
		p.Line(x, 31, x+3, 35, clay[0])
		p.Line(x+3, 35, x+6, 31, clay[0])
	}
	for i := range 4 {
		x := 48 + 8*float64(i)
		p.Part(Limb(x+14, 52, 5, x, 41-float64(i), 3.8), Skin, 3)
	}
	p.Part(Limb(90, 40, 6, 82, 25, 4), Skin, 4)
	return p
}

const horizon = 104

// seascape is dawn over the sea, with the sun so far from the left.
func seascape(w, h int, sun float64) *Picture {
	p := New(w, h)
	dawn := Shades(0x363761, 0x5c4c8c, 0xa85c94, 0xe8808c, 0xffb078, 0xffe0a0)
	p.Each(func(x, y int) Colour {
		fx, fy := float64(x), float64(y)
		if y < horizon {
			cloud := max(Noise(fx/46, fy/5, 3)-0.62, 0)
			return dawn.Dither(fy/horizon*0.85+0.3*max(1-math.Hypot(fx-sun, 2*(fy-horizon))/130, 0)+cloud, x, y)
		}
		swell := Noise(fx/(5+(fy-horizon)/5), fy, 4)
		if swell > 0.45+math.Abs(fx-sun)/(30+fy-horizon) {
			return Gold[3:].At(swell)
		}
		return Shades(0x161c4a, 0x24408f, 0x4c64b0, 0xb080b0).At(0.75 - (fy-horizon)/110 + 0.45*(swell-0.5))
	})
	p.Fill(Circle(sun, horizon, 17).Inside(Box(sun-20, 0, 40, horizon, 0)), Gold[4])
	return p
}

// shore is half the canvas's size, with the labyrinth's mouth on the left.
func shore() *Picture {
	p := seascape(320, 180, 130)
	cliff := Polygon(-9, 22, 28, 28, 52, 52, 66, 98, 72, 128, 104, 140, 112, 158, 80, 190, -9, 190).Rough(4, 8, 2)
	p.Shade(cliff, func(x, y int) Colour {
		return Shades(0x17152c, 0x2c2444, 0x54385c, 0x9c5c64, 0xe09070).Dither(0.85-cliff.Light(x, y, 16)+0.45*Noise(float64(x)/9, float64(y)/4, 1)-0.1, x, y)
	})
	p.Fill(Box(8, 78, 46, 58, 0), Night[0])
	for _, x := range []float64{6, 50} {
		p.Part(Polygon(x-1, 80, x+7, 80, x+5.5, 136, x+0.5, 136), Red, 3)
	}
	p.Part(Box(1, 72, 60, 8, 0), Beige, 2)
	p.Part(Box(0, 136, 72, 4, 0), Beige, 2)
	return p
}

func boat(beat int) *Picture {
	p := New(56, 48)
	p.Block(27, 2, 2, 38, Wood[1])
	p.Part(Union(Oval(29, 18, 15+float64(beat), 15)).Inside(Box(0, 6, 56, 23, 0)).Minus(Oval(8, 18, 9, 15)), Wool, 6)
	p.Fill(labrys(31, 15, 6), Red[2])
	for i, ramp := range []Ramp{Blue, Red} {
		x := 15 + 23*float64(i)
		p.Part(Box(x-2, 34, 5, 7, 1), ramp, 1)
		p.Part(Circle(x+0.5, 32, 2), []Ramp{Wool, Skin}[i], 1)
	}
	p.Part(Oval(28, 33, 26, 13).Minus(Oval(28, 29, 24, 10)), Wood, 3)
	return p
}

// parchment is the sheet that a map is drawn on: worn, stained and folded in six.
func parchment() *Picture {
	const w, h = 464, 292
	p, paper := New(w, h), Box(5, 4, w-12, h-12, 3).Rough(2.5, 9, 1).Rough(1, 2, 2)
	heart, tones := paper.Grown(-5), Shades(0x8c6038, 0xb88c54, 0xd4b078, 0xe4c894, 0xeed8a8, 0xf6e6bc)
	p.Shade(paper, func(x, y int) Colour {
		fx, fy := float64(x), float64(y)
		level := 0.62 + 0.3*Noise(fx/60, fy/50, 3) + 0.08*Noise(fx/9, fy/2, 4) - 0.4*max(1-float64(min(x, y, w-x, h-y))/34, 0)
		for _, fold := range []int{x - w/3, x - 2*w/3, y - h/2} {
			if fold >= 0 && fold < 14 {
				level -= 0.16 * (1 - float64(fold)/14)
			}
		}
		if math.Abs(math.Hypot(fx-400, fy-62)-24) < 2.5*Noise(fx/7, fy/7, 5) {
			level -= 0.2
		}
		if !heart.Holds(x, y) {
			level -= 0.15
		}
		return tones.Dither(level, x, y)
	})
	return p.Outline(Wood[1]).Shadowed(3, 4, Fade(Ink, 0.5))
}

func compassRose() *Picture {
	p := New(56, 56)
	p.Fill(Circle(28, 28, 18).Minus(Circle(28, 28, 16.8)), Wood[2])
	for i, n := range []float64{1, 3, 5, 7, 2, 4, 6, 0} {
		turned, length := about(28, n*math.Pi/4), 15+11*float64(i/4)
		p.Fill(turned(0, -length, 4, -4, 0, 0, -4, -4), []Colour{Wood[1], Red[1]}[i/7])
		p.Fill(turned(0, 3-length, 0, -1, -3, -4), Beige[4])
	}
	return p
}
