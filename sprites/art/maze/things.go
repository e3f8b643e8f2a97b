package maze

import (
	"fmt"
	"math"

	. "coverdisk/sprites/paint"
)

// A lock has a shape as well as a colour.
var locks = []struct {
	name   string
	ramp   Ramp
	emblem func(x, y, r float64) Shape
}{
	{"red", Red, Circle},
	{"green", Grass, func(x, y, r float64) Shape { return Polygon(x, y-1.2*r, x+1.2*r, y+0.9*r, x-1.2*r, y+0.9*r) }},
	{"blue", Blue, func(x, y, r float64) Shape { return Box(x-0.9*r, y-0.9*r, 1.8*r, 1.8*r, 0) }},
}

// gleaming lets a whole picture be made out in the dark.
func gleaming(p *Picture, amount float64) []*Picture {
	shine := New(p.W, p.H)
	shine.Block(0, 0, p.W, p.H, Fade(White, amount))
	return withShine(p, shine)
}

func planks(colour Colour) *slab {
	s := pour(side, wallHeight, colour, 140)
	s.each(func(x, y int, p *speck) { p.tone *= 0.8 + 0.3*s.noise(x, y, 2, 32, 1) })
	s.blocks(0, wallHeight, 16, wallHeight, 0)
	for _, top := range []int{10, 76} {
		s.box(0, top, side, 9, fit(RGB(0xc09040), 3))
		for x := 8.0; x < side; x += 16 {
			s.shape(Circle(x, float64(top)+4.5, 2), raise(2))
		}
	}
	return s
}

func paintDoors(sheet Sheet) {
	plain := planks(Wood[3])
	plain.shape(labrys(64, 41, 17), fit(Gold[2], 4))
	sheet.Add("door", plain.finish()...)
	for _, lock := range locks {
		s := planks(between(lock.ramp[1], Wood[2], 0.3))
		s.shape(lock.emblem(64, 47, 19).Grown(3), fit(Gold[2], 4))
		s.shape(lock.emblem(64, 47, 19), func(_, _ int, p *speck) { *p = speck{lock.ramp[2], 1, 5, 0.5} })
		s.shape(Union(Circle(64, 44, 4.5), Polygon(64, 42, 68, 58, 60, 58)), func(_, _ int, p *speck) { *p = speck{Ink, 1, 2, 0} })
		sheet.Add("door-"+lock.name, s.finish()...)

		key := New(20, 36)
		key.Part(Union(lock.emblem(10, 10, 7.4).Minus(lock.emblem(10, 10.4, 2.8)), Box(8, 16, 4, 18, 1), Box(10, 25, 7, 3, 0), Box(10, 31, 7, 3, 0)), lock.ramp, 2)
		sheet.Add("key-"+lock.name, gleaming(key, 0.3)...)
		mark := New(11, 11)
		mark.Fill(lock.emblem(5.5, 5.8, 3.9), lock.ramp[2])
		sheet.Add("mark-"+lock.name, mark.Outline(Ink))
	}
	for name, ramp := range map[string]Ramp{"gate": Steel, "timed-gate": Gold} {
		p := New(side, wallHeight)
		for _, y := range []float64{12, 68} {
			p.Part(Box(-2, y, side+4, 5, 0), ramp, 2)
		}
		for x := 8.0; x < side; x += 16 {
			p.Part(Union(Box(x-2, -2, 4, 88, 0), Polygon(x-4, 84, x+4, 84, x, 96)), ramp, 2)
		}
		p.Part(Circle(64, 40, 15), ramp, 3)
		p.Fill(Circle(64, 40, 11.5), Ink)
		if name == "gate" {
			p.Fill(Union(Limb(61, 47, 1.2, 68, 35, 1.2), Box(56, 46, 14, 3, 1)), Steel[4])
			p.Fill(Circle(68, 35, 3), Red[3])
		} else {
			p.Fill(hourglass(64, 40, 8), Gold[4])
		}
		sheet.Add(name, gleaming(p, 0.12)...)
	}
}

func hourglass(x, y, r float64) Shape {
	return Union(Polygon(x-0.7*r, y-r, x+0.7*r, y-r, x, y+1), Polygon(x-0.7*r, y+r, x+0.7*r, y+r, x, y-1))
}

func flask() *Picture {
	p := standing(26, 36)
	p.Part(Oval(18, 13, 6, 6).Minus(Oval(18, 13, 3.6, 3.6)), Orange, 1)
	p.Part(Union(Oval(12, 23, 9.5, 10), Box(9, 5, 6, 12, 1), Box(7, 3, 10, 3, 1)), Orange, 6)
	p.Fill(Limb(12, 25, 3.6, 12, 17, 0.4), Gold[4])
	return p
}

func decoy(beat int) *Picture {
	p, sway := standing(40, 36), float64(2*beat-1)
	p.Part(Union(Limb(12, 24, 2, 10+sway, 32, 1.6), Limb(27, 24, 2, 29-sway, 32, 1.6)), Gold, 1)
	p.Part(Union(Box(23, 7, 2, 9, 0), Oval(24, 7, 5.5-3.5*float64(beat), 3)), Steel, 1)
	p.Part(Limb(14, 20, 7, 27, 20, 6), Gold, 4)
	p.Part(Oval(9, 7, 7, 5).Minus(Oval(9, 4.5, 5.5, 5)), Wool, 1)
	p.Part(Limb(9, 14, 4.4, 7, 19, 3), Gold, 3)
	p.Part(Polygon(9+sway, 22, 14+2*sway, 29, 5+2*sway, 29), Red, 2)
	p.Block(9, 13, 2, 2, Ink)
	return p
}

func paintFinds(sheet Sheet) {
	sheet.Add("flask", gleaming(flask(), 0.4)...)
	addFlickering(sheet, "decoy", func(beat int) []*Picture { return gleaming(decoy(beat), 0.35) })
	for i, shape := range []Shape{
		Union(Oval(22, 9, 11, 13).Minus(Box(0, -9, 44, 16, 0)), Box(20, 18, 4, 12, 0), Oval(22, 30, 8, 2.5), Oval(22, 13, 16, 5).Minus(Oval(22, 13, 13.5, 3))),
		Polygon(9, 30, 6, 11, 15, 20, 22, 6, 29, 20, 38, 11, 35, 30),
		labrys(22, 14, 13),
	} {
		addFlickering(sheet, fmt.Sprint("treasure-", i), func(beat int) []*Picture {
			p := standing(44, 42)
			p.Part(shape, Gold, 3)
			p.Part(Circle(22, []float64{13, 24, 14}[i], 2.6), []Ramp{Red, Teal, Violet}[i], 2)
			for n := range 26 {
				x := 5 + 34*Grain(n, i, 1)
				p.Part(Oval(x, 38-8*Grain(n, i, 2)*(1-math.Abs(x-22)/19), 3, 1.6), Gold, 1)
			}
			p.Block(12+19*beat, 7+20*beat, 1, 7, White)
			p.Block(9+19*beat, 10+20*beat, 7, 1, White)
			return gleaming(p, 0.4)
		})
	}

	strand := New(side, side)
	for y := range 66 {
		strand.Fill(Circle(64+5*math.Sin(float64(y)*math.Pi/32), float64(y), 1.7), Red[2])
	}
	sheet.Add("strand", strand)
}

// plinthFor is the broad base of something that fills its cell.
func plinthFor(height int, ramp Ramp) *Picture {
	p, foot := standing(96, height), float64(height)
	p.Part(Box(16, foot-24, 64, 20, 0), ramp, 5)
	p.Part(Box(10, foot-8, 76, 6, 1), ramp, 2)
	p.Part(Box(12, foot-27, 72, 5, 1), ramp, 2)
	for x := 22; x < 76; x += 8 {
		p.Bevel(x, height-19, 5, 8, ramp[2], ramp[0], ramp[4])
	}
	return p
}

func paintFixtures(sheet Sheet) {
	jar, body := standing(96, 92), Union(Oval(48, 46, 33, 36), Polygon(22, 62, 74, 62, 64, 89, 32, 89), Box(30, 6, 36, 12, 0))
	jar.Part(Union(Circle(16, 30, 10).Minus(Circle(16, 30, 6)), Circle(80, 30, 10).Minus(Circle(80, 30, 6))), Orange, 2)
	jar.Fill(body.Grown(1), Ink)
	jar.Shade(body, func(x, y int) Colour {
		ramp := Shades(0x6c3020, 0xa85430, 0xd08048, 0xf0b070)
		if wave := float64(y) + 4*math.Sin(float64(x)/3); math.Abs(wave-46) < 2.5 || y/3 == 11 || y/3 == 19 || y/2 == 37 {
			ramp = Wood[:3]
		}
		return ramp.Dither(body.Light(x, y, 26), x, y)
	})
	jar.Part(Box(25, 2, 46, 7, 3), Orange, 3)
	sheet.Add("palace-statue", jar)

	pillar, shaft := plinthFor(106, Steel), Box(27, 8, 42, 72, 0)
	pillar.Shade(shaft, func(x, y int) Colour {
		return Shades(0x2c4850, 0x58807c, 0x88aca4, 0xc0d8cc).Dither(0.9-math.Abs(float64(x-42))/30-0.25*float64(x%6/4), x, y)
	})
	pillar.Part(Union(Box(14, -2, 68, 8, 1), Box(22, 5, 52, 7, 3)), Steel, 3)
	ivy(pillar, 32, 44, 1)
	ivy(pillar, 62, 26, 2)
	sheet.Add("cistern-statue", pillar)

	anvil := plinthFor(74, Night)
	anvil.Part(Polygon(4, 14, 88, 14, 88, 24, 64, 30, 62, 38, 74, 46, 28, 46, 40, 38, 38, 29, 20, 25), Steel, 5)
	sheet.Add("forge-statue", glowing(anvil, func(glow *Picture) { glow.Solid(Polygon(30, 11, 40, 8, 76, 9, 76, 13, 38, 14), Orange, 2) })...)

	for n := range 2 {
		way := float64(2*n - 1)
		lever := plinthFor(84, Steel)
		lever.Part(Limb(48, 54, 2.6, 48+26*way, 14, 2.2), Steel, 2)
		lever.Part(Circle(48+26*way, 12, 7), []Ramp{Red, Grass}[n], 5)
		lever.Part(Circle(48, 57, 16).Inside(Box(0, 0, 96, 56, 0)), Gold, 4)
		sheet.Add(fmt.Sprint("lever-", n), gleaming(lever, 0.15)...)

		winch, spokes := plinthFor(92, Wood), []Shape{Circle(48, 34, 24).Minus(Circle(48, 34, 19))}
		for i := range 8 {
			sin, cos := math.Sincos((float64(i) + float64(n)/2) * math.Pi / 4)
			spokes = append(spokes, Limb(48, 34, 2, 48+30*sin, 34+30*cos, 2.2))
		}
		winch.Part(Polygon(48, 28, 64, 64, 32, 64), Wood, 3)
		winch.Part(Union(spokes...), Gold, 2)
		winch.Fill(Circle(48, 34, 11), Ink)
		winch.Fill(hourglass(48, 34, 7), Gold[4])
		sheet.Add(fmt.Sprint("winch-", n), gleaming(winch, 0.15)...)

		gong, x := standing(96, 92), 48+3*float64(n)
		gong.Part(Union(Box(6, 8, 7, 81, 1), Box(83, 8, 7, 81, 1), Box(1, 5, 94, 7, 2)), Red, 3)
		gong.Line(38, 12, int(x)-8, 22, Beige[3])
		gong.Line(58, 12, int(x)+8, 22, Beige[3])
		gong.Part(Circle(x, 49, 30), Gold, 12)
		gong.Part(Circle(x, 49, 21).Minus(Circle(x, 49, 19.5)), Gold, 1)
		gong.Part(Circle(x, 49, 9), Gold, 8)
		sheet.Add(fmt.Sprint("gong-", n), gleaming(gong, 0.15)...)
	}
	for n := range 4 {
		fire := New(100, 96)
		fire.Each(func(x, y int) Colour {
			heat := float64(y)/80 - math.Pow(math.Abs(float64(x)-50)/46, 2) + 0.9*Noise(float64(x)/6, float64(y+11*n)/17, n/2) - 0.55
			if heat < 0.1 {
				return Colour{}
			}
			return Shades(0xb02818, 0xe85818, 0xffa030, 0xffe070).At(heat)
		})
		sheet.Add(fmt.Sprint("fire-", n), gleaming(fire, 0.55)...)
	}
	vent := New(side, side)
	vent.Part(Box(10, 10, 108, 108, 6), Steel, 3)
	sheet.Add("vent", glowing(vent, func(glow *Picture) {
		for i := range 25 {
			glow.Solid(Box(20+18*float64(i%5), 20+18*float64(i/5), 14, 14, 3), Orange[:4], 5)
		}
	})...)

	stairs := New(36, 40)
	stairs.Part(Polygon(11, 2, 25, 2, 25, 18, 34, 18, 18, 38, 2, 18, 11, 18), Blue, 4)
	sheet.Add("down", gleaming(stairs, 0.25)...)
}
