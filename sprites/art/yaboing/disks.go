package yaboing

import (
	"math"

	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

// disks are the backdrops of Targets after the first. Each has a light of its own, and something on the horizon.
var disks = []struct {
	light   Ramp
	skyline func(n int, x float64) Shape
}{
	{Shades(0x06182c, 0x0a3048, 0x0f4c60, 0x17696e, 0x2c8878, 0x54a47c, 0x88c088, 0xc4dc9c, 0xf4f4c0), func(n int, x float64) Shape { // firs
		tall := 34 + 46*Grain(n, 0, 4)
		return Union(Polygon(x-15, horizon, x, horizon-tall*0.7, x+15, horizon), Polygon(x-10, horizon-tall*0.4, x, horizon-tall, x+10, horizon-tall*0.4))
	}},
	{Shades(0x10062c, 0x280c50, 0x481470, 0x6c1c84, 0x98288c, 0xc43c88, 0xe8607c, 0xfc9470, 0xffd080), func(n int, x float64) Shape { // towers
		tall := 24 + 84*Grain(n, 0, 5)
		return Union(Box(x-11, horizon-tall, 22, tall, 0), Box(x-1, horizon-tall-12, 2, 12, 0))
	}},
	{Shades(0x1c1020, 0x3c1c2c, 0x642c30, 0x8c4434, 0xb06038, 0xcc8444, 0xe4a858, 0xf4cc80, 0xfff0c0), func(n int, x float64) Shape { // pyramids
		tall := float64(n%3/2) * (36 + 50*Grain(n, 0, 6))
		return Polygon(x-tall-1, horizon, x, horizon-tall-1, x+tall+1, horizon)
	}},
	{Shades(0x0a1030, 0x182450, 0x2c3c70, 0x445890, 0x6078ac, 0x849cc8, 0xa8c0e0, 0xd0e4f4, 0xffffff), func(n int, x float64) Shape { // crystals
		tall, lean := 20+70*Grain(n, 0, 7), 40*Grain(n, 1, 7)-20
		return Polygon(x-8, horizon, x+lean-8, horizon-tall, x+lean*1.2, horizon-tall-14, x+lean+8, horizon-tall, x+8, horizon)
	}},
	{Shades(0x040208, 0x140610, 0x2c0814, 0x4c0c18, 0x74141c, 0xa0241c, 0xcc4420, 0xf07830, 0xffc060), func(n int, x float64) Shape { // columns
		tall := float64(n%2) * (40 + 70*Grain(n, 0, 8))
		return Union(Box(x-6, horizon-tall, 12, tall+1, 0), Box(x-10, horizon-tall-4, 20, 5, 1), Box(x-10, horizon-5, 20, 5, 0))
	}},
}

func paintDisks(sheet Sheet, first *Picture) {
	sheet.Add("backdrop", first)
	for i, disk := range disks {
		p := New(first.W, first.H)
		p.Each(func(x, y int) Colour {
			c := first.NRGBAAt(x, y)
			return disk.light.Dither((0.4*float64(c.R)+0.5*float64(c.G)+0.1*float64(c.B)-22)/215, x, y)
		})
		for n := range 20 {
			if x := float64(n)*25 + 10*Grain(n, i, 3); math.Abs(x-sunX) > 50 {
				shape := disk.skyline(n, x)
				p.Shade(shape, func(px, py int) Colour {
					if !shape.Holds(px+int(math.Copysign(2, sunX-x)), py-1) {
						return disk.light[5]
					}
					return disk.light.Dither(0.12+0.06*float64(n%3)+0.2*math.Exp(float64(py-horizon)/14), px, py)
				})
			}
		}
		if i%2 == 0 {
			p = p.Mirrored()
		}
		sheet.Add("backdrop", p)
	}
}

// torch is the dark, with a hole in it.
func torch() *Picture {
	const reach = 100
	p, dark := New(2*reach, 2*reach), Ramp{Fade(black, 0), Fade(black, 0.35), Fade(black, 0.7), black}
	p.Each(func(x, y int) Colour {
		return dark.Dither((math.Hypot(float64(x-reach), float64(y-reach))-62)/34, x, y)
	})
	return p
}

// swing is a bat's sweep, all the way round in its frames.
func swing(frame int) *Picture {
	p := New(96, 96)
	p.Shade(Circle(48, 48, 46), func(x, y int) Colour {
		behind := math.Mod(float64(frame+1)/5-math.Atan2(float64(y-48), float64(x-48))/(2*math.Pi)+2, 1)
		if math.Hypot(float64(x-48), float64(y-48)) < 24+30*behind {
			return Fade(White, 0.08)
		}
		return Fade(White, max(math.Ceil(4*(0.75-behind)), 0)/3.3)
	})
	return p
}

// paintModes adds the pictures on the title page and on the modes' cards.
func paintModes(sheet Sheet, sky *Picture) {
	scene := func(name string, disk, w, h int) *Picture {
		p := sheet["backdrop"][disk].Crop(150, 170-h, w, h)
		sheet.Add(name, p)
		return p
	}
	pointers := []*Picture{sheet["pointer"][0], sheet["pointer-2"][0]}

	p := scene("mode-targets", 2, 56, 32)
	for ring, colour := range []Colour{black, White, Red[2], White, Red[2]} {
		p.Fill(Circle(28, 16, []float64{23, 22, 17, 12, 7}[ring]), colour)
	}
	p.Stamp(Logo("1988", 1, Gold).Outline(black), 12, 9)
	p = scene("mode-duel", 1, 56, 32)
	p.Stamp(ball("bouncing", 24, 0), 16, 1)
	p.Stamp(pointers[0].Mirrored(), 0, 15)
	p.Stamp(pointers[1], 38, 15)
	p = sky.Crop(260, 170, 56, 32)
	p.Stamp(ball("bouncing", 30, 0), 6, 1)
	p.Stamp(plate("7", "bouncing"), 2, 0)
	p.Stamp(pointers[0], 34, 13)
	sheet.Add("mode-practice", p)

	card := func(name string, disk int, symbols ...string) *Picture {
		p := scene(name, disk, 168, 66)
		for i, symbol := range symbols {
			stampBall(p, symbol, 8+39*i, 8+18*(i%2))
		}
		return p
	}
	card("help-make", 0, "6", "7", "×").Stamp(Logo("42", 2, Gold), 128, 28)
	card("help-cash", 1, "", "=").Stamp(pointers[0], 100, 30)
	p = card("help-hazards", 2)
	p.Stamp(virus(0), 8, 12)
	p.Stamp(guru(gleeful), 58, 7)
	p.Text(font.Bold, "♥♥♥", 126, 28, Red[3])
	p = card("help-race", 0, "", "?", "×")
	p.Stamp(pointers[0].Mirrored(), 22, 36)
	p.Stamp(pointers[1], 132, 26)
	p = card("help-bat", 3)
	p.Stamp(swing(4), -14, -15)
	p.Stamp(pointers[0], 30, 28)
	stampBall(p, "0", 80, 18)
	p.Stamp(pointers[1], 142, 28)
}
