package sheep

import (
	"fmt"
	"math"

	. "coverdisk/sprites/paint"
)

// The grass of the valley, the moor and the heights.
var turfs = []Ramp{
	meadow,
	Shades(0x4c5a2c, 0x747c34, 0x9ca444, 0xa8b04c, 0xd0cc68),
	Shades(0x3c6864, 0x5c8c7c, 0x80b494, 0x8cc0a0, 0xd4ece0),
}

// PaintCountry adds the large pictures that the original has no need to load.
func PaintCountry(sheet Sheet) {
	sheet.Animate("country", len(turfs), func(n int) *Picture { return country(turfs[n], 13*float64(n)) })
	sheet.Add("mountain", mountain())
	sheet.Add("curtain", curtain())
	for who := range lengths {
		sheet.Animate(fmt.Sprint("boss-", who), moods, func(mood int) *Picture { return portrait(who, mood, 2) })
	}
}

func paintDrive(sheet Sheet) {
	for n, turf := range turfs {
		sheet.Animate(fmt.Sprint("turf-", n), 8, func(i int) *Picture { return tile(turf[2+i%2], turf, i) })
	}
	sheet.Animate("loam", 8, func(i int) *Picture { return tile(floor[1+i%2], floor, i) })
	sheet.Animate("pond", 32, func(n int) *Picture { return pond(n/2, n%2) })
	sheet.Animate("rock", 2, rock)
	sheet.Animate("hay", 6, func(n int) *Picture { return hay(n/2, n%2) })
	sheet.Animate("fog", 3, fog)
	sheet.Animate("scent", 4, scent)
	sheet.Add("haze", haze())
	sheet.Animate("tree", 2, func(n int) *Picture {
		p := New(cell, cell+6)
		pine(p, 13, 30, 27+2*float64(n), Pine)
		return p
	})
	sheet.Animate("hedge", 2, hedge)
	sheet.Add("tool", dog(), bell(), whistle())
	for who := range lengths {
		sheet.Animate(fmt.Sprint("boss-", who), moods, func(mood int) *Picture { return portrait(who, mood, 1) })
	}
	sheet.Animate("ewe", moods, func(mood int) *Picture { return sheepHead(1, mood).Scaled(2) })
	sheet.Add("hilltop", hilltop(false), hilltop(true))
	sheet.Add("drive-logo", Logo("THE DRIVE", 2, Gold))
	sheet.Add("versus-logo", Logo("SHEEP AGAINST WOLVES", 2, Gold))
	paintModes(sheet)
}

func tile(ground Colour, turf Ramp, n int) *Picture {
	p := New(cell, cell)
	p.Block(0, 0, cell, cell, ground)
	for tuft := range n / 2 {
		x, y, blade := 2+int(18*Grain(n, tuft, 1)), 4+int(18*Grain(n, tuft, 2)), turf[len(turf)-1]
		p.Block(x, y-1, 1, 2, blade)
		p.Block(x+2, y-2, 1, 3, blade)
		p.Block(x+4, y-1, 1, 2, blade)
	}
	return p
}

// pond runs on into the squares that its four bits name: up, right, down and left.
func pond(joins, ripple int) *Picture {
	reach := func(bit int) float64 { return float64(joins>>bit&1)*20 - 2 }
	p, water := New(cell, cell), Box(-reach(3), -reach(0), cell+reach(3)+reach(1), cell+reach(0)+reach(2), 8)
	p.Fill(water.Grown(2), Wood[1])
	p.Fill(water.Grown(1), Wood[3])
	p.Fill(water, Blue[3])
	p.Fill(water.Grown(-2), Blue[2])
	for n := range 3 {
		p.Block(5+int(11*Grain(n, joins, 1))+ripple, 7+5*n, 4-ripple, 1, Blue[4-n%2])
	}
	return p
}

func rock(n int) *Picture {
	p := New(cell, cell)
	p.Fill(Oval(14, 21, 12, 4), Fade(Ink, 0.35))
	p.Part(Polygon(3, 21, 5, 9, 11+3*float64(n), 2, 20, 6, 23, 20, 14, 23).Rough(0.6, 3, n), Steel, 6)
	p.Line(13, 9, 15, 14, Steel[1])
	p.Line(15, 14, 13, 18, Steel[1])
	p.Fill(Oval(7, 19, 3.5, 2).Rough(0.8, 2, n), Grass[1])
	return p
}

func hedge(n int) *Picture {
	p := New(cell, cell+6)
	p.Fill(Oval(14, 28, 11, 3), Fade(Ink, 0.25))
	p.Part(Limb(13, 20, 2, 13, 27, 2.4), Wood, 2)
	p.Part(Union(Circle(13, 10, 8), Circle(8, 16, 6), Circle(18, 16, 6)).Rough(1, 2.5, n), Grass, 7)
	for i := range 4 * n {
		p.Block(6+int(13*Grain(i, 0, 1)), 7+int(12*Grain(i, 1, 1)), 2, 2, Red[2])
	}
	return p
}

// hay is what sheep hide in when a person hunts them.
func hay(kind, sway int) *Picture {
	p := New(cell, cell)
	p.Fill(Oval(13, 22, 12, 3.5), Fade(Ink, 0.3))
	stack := Union(Box(3, 12, 20, 11, 4), Circle(13, 12, 8.5), Limb(13, 8, 3, 13+float64(sway), 3, 1)).Rough(0.7, 1.5, kind)
	p.Fill(stack.Grown(1), Gold[0])
	p.Shade(stack, func(x, y int) Colour {
		return Gold[1:].At(stack.Light(x, y, 7) + 0.6*(Noise(float64(x), float64(y)/4, kind)-0.55))
	})
	return p
}

func fog(n int) *Picture {
	p, bank := New(44, 40), Union(Oval(22, 22, 19, 12), Circle(15+6*float64(n), 15, 11), Circle(28-5*float64(n), 27, 10)).Rough(1.5, 5, n)
	p.Shade(bank, func(x, y int) Colour { return Fade(Steel[3:].At(bank.Light(x, y, 8)+0.1), 0.3) })
	p.Fill(bank.Grown(-4), Fade(White, 0.16))
	return p
}

// haze fades so that those of neighbouring squares run together.
func haze() *Picture {
	p := New(2*cell, 2*cell)
	p.Each(func(x, y int) Colour {
		fade := func(n int) float64 { return min(max(1.5-math.Abs(float64(n-cell)+0.5)/13, 0), 1) }
		return Fade(White, math.Round(5*fade(x)*fade(y)+0.6*Grain(x, y, 1)-0.3)/5)
	})
	return p
}

// scent is a wisp that curls upwards.
func scent(n int) *Picture {
	p := New(9, 16)
	for y := 1.0; y < 15; y += 0.5 {
		p.Fill(Circle(4.5+2*math.Sin(y/2+float64(n)*math.Pi/2), y, 0.5+0.8*math.Sin(y*math.Pi/15)), White)
	}
	return p
}

func dog() *Picture {
	p, coat := New(cell, cell), Shades(0x0c0a18, 0x24202e, 0x3a3448, 0x585068)
	p.Part(Oval(13, 13, 8.5, 8), coat, 4)
	both(func(x func(float64) float64) { p.Part(Limb(x(7), 5, 2.4, x(3.5), 13, 2.6), coat, 2) })
	p.Solid(Union(Limb(13, 6, 1, 13, 16, 2), Oval(13, 19, 5.4, 4.4)), Wool[1:], 2)
	eyes(p, 10, awake, White, Ink)
	p.Fill(Oval(13, 17.5, 2.2, 1.5), Ink)
	p.Part(Limb(13, 22, 1.4, 13, 23.5, 1.4), Pink, 1)
	return p.Outline(Wool[3])
}

func bell() *Picture {
	p := New(cell, cell)
	p.Part(Circle(13, 5, 3.5).Minus(Circle(13, 5, 1.8)), Red, 1)
	p.Part(Circle(13, 22, 2.4), Steel, 2)
	p.Part(Union(Circle(13, 12, 6), Polygon(7, 12, 19, 12, 22, 21, 4, 21)), Gold, 5)
	p.Block(6, 18, 14, 1, Gold[1])
	return p
}

func whistle() *Picture {
	p := New(cell, cell)
	p.Part(Circle(21, 7, 3.4).Minus(Circle(21, 7, 1.8)), Red, 1)
	p.Part(Union(Circle(16, 15, 7), Box(2, 8, 15, 6, 1)), Steel, 4)
	p.Block(10, 8, 3, 2, Ink)
	p.Fill(Circle(16, 15.5, 2.4), Steel[1])
	return p
}

func curtain() *Picture {
	p := New(320, 360)
	p.Each(func(x, y int) Colour {
		fold := 0.45 + 0.3*math.Sin(float64(x)/6.4+math.Sin(float64(y)/70+float64(x)/40)) - float64(y)/1500
		if hem := 326 + int(3*math.Sin(float64(x)/6.4)); y > hem && (y < hem+6 || x%3 > 0 && y < hem+14) {
			return Gold[1:].Dither(fold, x, y)
		}
		return Red[:4].Dither(fold, x, y)
	})
	return p
}

// paintModes adds the title page's pictures, and those of the cards.
func paintModes(sheet Sheet) {
	climb := New(56, 32)
	climb.Each(func(x, y int) Colour { return Blue[3:].Dither(float64(y)/24, x, y) })
	peak(climb, 38, 32, 30, 0)
	climb.Fill(Oval(16, 36, 44, 11), Grass[3])
	climb.Stamp(sheepHead(0, awake), 1, 6)
	sheet.Add("mode-drive", climb)

	duel := curtain().Crop(0, 0, 56, 32)
	duel.Stamp(sheepHead(3, awake), 1, 4)
	duel.Stamp(wolfHead(1, awake), 29, 4)
	sheet.Add("mode-versus", duel)

	card := func(ground func(n int) *Picture) *Picture {
		p := New(6*cell, 2*cell+10)
		for n := range 24 {
			p.Stamp(ground(n), n%6*cell, n/6*cell-21)
		}
		return p
	}
	habit := card(func(n int) *Picture { return tile(meadow[2+(n+n/6)%2], meadow, n%8) })
	habit.Block(3*cell, 0, 3*cell, habit.H, Fade(RGB(0xa030d8), 0.7))
	for n := range 6 {
		habit.Stamp(scent(n), 3*cell+3+n%2*9, 3+n/2*20)
	}
	habit.Stamp(sheepBody(4, 0)(newBody(2, false)), 4, 31)
	habit.Stamp(sheepHead(4, awake), 4+cell, 31)
	habit.Stamp(portrait(2, awake, 1), 100, 6)
	sheet.Add("help-scent", habit)

	tools := card(func(n int) *Picture { return tile(Wood[3], Wood[:3], 0) })
	for n, tool := range []*Picture{dog(), bell(), whistle()} {
		tools.Stamp(tool.Scaled(2), 52*n, 5)
	}
	sheet.Add("help-tools", tools)
	sheet.Add("help-two-tools", tools.Crop(0, 0, 104, tools.H))

	drawn := curtain().Crop(0, 282, 6*cell, 2*cell+10)
	drawn.Stamp(sheepHead(3, blinking).Scaled(2), 14, 4)
	drawn.Stamp(wolfHead(1, munching).Scaled(2), 90, 4)
	sheet.Add("help-curtain", drawn)
}
