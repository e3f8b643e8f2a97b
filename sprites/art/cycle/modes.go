package cycle

import (
	"math"

	. "coverdisk/sprites/paint"
)

// paintParts adds a cell of each thing that Surge's arenas hold, and the League's cup.
func paintParts(sheet Sheet) {
	sheet.Animate("boost", 4, boost)
	sheet.Animate("tar", 4, tar)
	sheet.Add("hazard", hazard())
	sheet.Add("cup", cup())
	sheet.Add("league", Logo("THE LEAGUE", 3, Gold))
}

func tile(shade func(x, y int) Colour) *Picture {
	p := New(cell, cell)
	p.Each(shade)
	return p
}

// boost is a diamond that swells, since it works whichever way it is crossed.
func boost(n int) *Picture {
	return tile(func(x, y int) Colour {
		ring := int(math.Abs(float64(x-3)) + math.Abs(float64(y-3)))
		return Shades(0x9cffc8, 0x20a868, 0x0c4838, 0x08302c)[(n-ring+8)%4]
	})
}

func tar(n int) *Picture {
	return tile(func(x, y int) Colour {
		if y == 3+int(math.Round(1.2*math.Sin(float64(x+2*n)*2*math.Pi/cell))) {
			return RGB(0x70449c)
		}
		return RGB(0x28143c)
	})
}

func hazard() *Picture {
	return tile(func(x, y int) Colour {
		if (x+y)%cell < 3 {
			return White
		}
		return Colour{}
	})
}

func cup() *Picture {
	p := New(44, 44)
	for _, x := range []float64{9, 35} {
		p.Part(Circle(x, 13, 7.5).Minus(Circle(x, 13, 4.5)), Gold, 1)
	}
	p.Part(Union(Oval(22, 6, 13, 21).Minus(above(3)), Box(19, 24, 6, 10, 0), Oval(22, 35, 9, 3)), Gold, 5)
	p.Part(Box(10, 36, 24, 7, 1), Night, 2)
	p.Part(badge(0, 22, 13, 4), neons[0], 1)
	return p.Outline(Ink)
}

// dusk is a striped sun over a grid that runs to the horizon.
func dusk(w, h, horizon, frame int) *Picture {
	p, middle := New(w, h), float64(w)/2
	sky := Shades(0x0a0828, 0x1c0c48, 0x48146c, 0x94209c)
	p.Each(func(x, y int) Colour {
		if y < horizon {
			return sky.Dither(float64(y)/float64(horizon), x, y)
		}
		return grid[2]
	})
	p.Shade(Circle(middle, float64(horizon), float64(horizon)*0.8).Inside(Box(0, 0, float64(w), float64(horizon), 0)), func(x, y int) Colour {
		if (y+frame)%4 == 0 && y > horizon/2 {
			return Colour{}
		}
		return Shades(0xffe070, 0xff9418, 0xf048a0).Dither(float64(y)/float64(horizon), x, y)
	})
	for i := -12; i <= 12; i++ {
		x := float64(i) - float64(frame)/4
		p.Line(int(middle+12*x), horizon, int(middle+34*x), h, neons[2][1])
	}
	for dy := 0; horizon+dy < h; dy += 2 + dy {
		p.Block(0, horizon+dy, w, 1, neons[2][1])
	}
	return p
}

func logo(frame int) *Picture {
	p, scene, plaque := New(236, 90), dusk(236, 90, 68, frame), Box(1, 12, 234, 77, 7)
	for x := range 140 {
		scene.Block(x, 70, 1, 14, Fade(neons[0][2], float64(x)/190))
	}
	scene.Block(0, 70, 140, 1, neons[0][4])
	scene.Block(0, 83, 140, 1, neons[0][2])
	p.Fill(plaque.Grown(1), neons[0][2])
	p.Shade(plaque, scene.NRGBAAt)
	light, word := Logo("LIGHT", 4, neons[1]), Logo("CYCLE", 4, neons[0])
	p.Stamp(light, 6, 0)
	p.Stamp(word, 6, 32)
	p.Stamp(fromTheSide(liveries[0], frame), 128, 37)
	return p
}

func paintModes(sheet Sheet) {
	surge := floor(56, 32)
	surge.Stamp(block(56, 7), 0, 0)
	riding(surge, 1, 0, -2, 25, 16, 25)
	riding(surge, 0, 0, -2, 12, 42, 12)
	sparks(surge, 34, 8)
	sheet.Add("mode-surge", surge)

	league := dusk(56, 32, 28, 0)
	league.Stamp(bust(liveries[5], calm), -13, -19)
	league.Stamp(cup(), 27, 2)
	sheet.Add("mode-league", league)

	grind := floor(150, 64)
	grind.Stamp(block(150, 14), 0, 0)
	riding(grind, 1, 0, -2, 45, 66, 45)
	riding(grind, 0, 1, -2, 18, 108, 18, 108, 46)
	sparks(grind, 98, 15)
	sheet.Add("help-grind", grind)

	brake := floor(150, 64)
	riding(brake, 1, 1, -2, 12, 101, 12, 101, 52)
	riding(brake, 0, 0, -2, 33, 76, 33)
	for i := range 3 {
		brake.Fill(Circle(70, 33.5, float64(17+4*i)).Minus(Circle(69, 33.5, float64(16+4*i))).Inside(Box(84, 24, 20, 19, 0)), Fade(White, 1-0.3*float64(i)))
	}
	sheet.Add("help-brake", brake)

	rim := floor(150, 64)
	rim.Each(func(x, y int) Colour {
		switch depth := min(x/2, (149-x)/2, y, 63-y); {
		case depth < 9:
			return Red[0]
		case depth == 9:
			return Red[3]
		case depth < 16 && (x+y)%cell < 3:
			return Fade(Red[2], 0.5)
		}
		return Colour{}
	})
	riding(rim, 0, 0, 24, 52, 45, 52, 45, 31, 90, 31)
	sheet.Add("help-rim", rim)
}

func block(w, h int) *Picture {
	p, cells := New(w, h), hatch()
	p.Each(func(x, y int) Colour { return cells.NRGBAAt(x%cell, y%cell) })
	p.Block(0, h-1, w, 1, RGB(0x5878ff))
	return p
}

// sparks fly back from a point.
func sparks(p *Picture, x, y int) {
	for i := range 16 {
		p.Block(x-2*i, y+int((Grain(i, 0, 1)-0.5)*float64(2+i)), 2, 1, Gold[4-i%3])
	}
}
