package maze

import (
	"math"

	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

// glowing paints a part that gives its own light, and returns both frames.
func glowing(p *Picture, paint func(glow *Picture)) []*Picture {
	glow := New(p.W, p.H)
	paint(glow)
	p.Stamp(glow, 0, 0)
	return withShine(p, glow)
}

// daubed makes a picture look painted on concrete long ago.
func daubed(paint func(p *Picture)) []*Picture {
	fresh, worn := New(side, wallHeight), New(side, wallHeight)
	paint(fresh)
	worn.Each(func(x, y int) Colour {
		wear := Noise(float64(x)/5, float64(y)/7, 3) + 0.35*Grain(x, y, 4)
		return Fade(fresh.NRGBAAt(x, y), min(0.9, math.Round(4*(1.15-wear)*4)/4))
	})
	return []*Picture{worn}
}

// neon bends a glowing tube along the edges of shapes, on a dark board.
func neon(ramp Ramp, shapes ...Shape) []*Picture {
	p := New(side, wallHeight)
	p.Part(Box(26, 14, 76, 58, 4), Night, 2)
	return glowing(p, func(glow *Picture) {
		for i, width := range []float64{4, 2.6, 1.5, 0.6} {
			for _, s := range shapes {
				glow.Fill(s.Grown(width).Minus(s.Grown(-width)), []Colour{Fade(ramp[2], 0.2), Fade(ramp[2], 0.35), ramp[3], White}[i])
			}
		}
	})
}

func rays(x, y, inner, outer float64, count int) Shape {
	var corners []float64
	for i := range 2 * count {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(count))
		r := []float64{outer, inner}[i%2]
		corners = append(corners, x+r*sin, y-r*cos)
	}
	return Polygon(corners...)
}

func paintMurals(sheet Sheet) {
	sheet.Add("mural-eye", daubed(func(p *Picture) {
		lids := Circle(64, 76, 54).Inside(Circle(64, 10, 54))
		for i := -3.0; i <= 3; i++ {
			p.Fill(Limb(64+10*i, 26+i*i, 2, 64+13*i, 10+1.4*i*i, 1), Ink)
		}
		p.Fill(lids.Grown(3), Ink)
		p.Fill(lids, Wool[4])
		p.Part(Circle(64, 43, 17), Blue, 9)
		p.Fill(Circle(64, 43, 8), Ink)
		p.Fill(Circle(58, 37, 3.5), White)
	})...)
	sheet.Add("mural-sun", daubed(func(p *Picture) {
		p.Fill(rays(64, 44, 22, 40, 12), Red[2])
		p.Fill(rays(64, 44, 20, 32, 12), Orange[3])
		p.Part(Circle(64, 44, 19), Gold, 8)
		p.Fill(Union(Circle(57, 40, 2.4), Circle(71, 40, 2.4), Circle(64, 46, 10).Minus(Circle(64, 42, 12))), Wood[1])
	})...)
	sheet.Add("mural-sheep", daubed(func(p *Picture) {
		p.Fill(Circle(64, 45, 38), Blue[2])
		p.Fill(Circle(64, 45, 38).Inside(Circle(70, 130, 68)), Grass[2])
		p.Fill(Union(Box(48, 56, 4, 17, 1), Box(68, 56, 4, 17, 1)), Ink)
		p.Part(Oval(59, 46, 22, 15).Rough(2.5, 4, 2), Wool, 8)
		p.Fill(Union(Limb(81, 36, 7, 88, 44, 4.5), Limb(77, 33, 2, 70, 36, 2.5)), Ink)
		p.Fill(Circle(84, 36, 1.6), White)
	})...)
	sheet.Add("mural-ball", daubed(func(p *Picture) {
		p.Fill(Circle(70, 48, 31), Fade(Ink, 0.6))
		p.Fill(Circle(62, 43, 33), Ink)
		p.Shade(Circle(62, 43, 31), func(x, y int) Colour {
			u, v := (float64(x-62)*0.95+float64(y-43)*0.3)/32, (float64(y-43)*0.95-float64(x-62)*0.3)/32
			return []Colour{Red[2], Wool[4]}[(int(8+2.5*math.Asin(v))+int(8+2.5*math.Asin(min(max(u/math.Sqrt(1-v*v), -1), 1))))%2]
		})
	})...)
	sheet.Add("mural-rainbow", daubed(func(p *Picture) {
		for i, ramp := range []Ramp{Red, Orange, Gold, Grass, Blue, Violet} {
			r := 48 - 5*float64(i)
			p.Fill(Circle(64, 66, r).Minus(Circle(64, 66, r-5)).Inside(Box(0, 0, side, 66, 0)), ramp[2])
		}
		p.Part(Union(Oval(31, 66, 18, 8), Oval(97, 66, 18, 8)).Rough(2, 5, 1), Wool, 5)
	})...)
	sheet.Add("mural-clock", clock())
	sheet.Add("mural-fish", neon(Teal, Union(Oval(58, 43, 22, 14), Polygon(74, 43, 94, 28, 89, 43, 94, 58)), Circle(47, 40, 1.5))...)
	sheet.Add("mural-heart", neon(Pink, Union(Circle(53, 35, 12), Circle(75, 35, 12), Polygon(43, 42, 64, 34, 85, 42, 64, 65)))...)
	sheet.Add("mural-moon", neon(Gold, Circle(56, 43, 21).Minus(Circle(66, 38, 17)), rays(82, 38, 4.5, 11, 5))...)
	sheet.Add("mural-window", window()...)
	addFlickering(sheet, "mural-furnace", furnace)
	sheet.Add("mural-screen", terminal()...)
	for n := 1; n <= 5; n++ {
		digit := string(rune('0' + n))
		sheet.Add("mural-"+digit, daubed(func(p *Picture) {
			ramp := []Ramp{Red, Blue, Orange, Teal, Violet}[n%5]
			p.Fill(Circle(64, 42, 30), Wool[4])
			p.Fill(Circle(64, 42, 27), ramp[2])
			figure := Logo(digit, 5, Wool)
			p.Stamp(figure, 64-figure.W/2, 25-4)
		})...)
	}
	sheet.Add("doorway", doorway()...)
}

func clock() *Picture {
	p := New(side, wallHeight)
	p.Part(Circle(64, 40, 29), Gold, 4)
	p.Fill(Circle(64, 40, 24), Wood[1])
	p.Fill(Circle(64, 40, 23), Beige[4])
	for hour := range 12 {
		sin, cos := math.Sincos(float64(hour) * math.Pi / 6)
		p.Fill(Limb(64+17*sin, 40+17*cos, 0.9, 64+20*sin, 40+20*cos, 0.9), Ink)
	}
	p.Fill(Union(Limb(64, 40, 1.8, 64, 27, 1), Limb(64, 40, 1.5, 54, 25, 0.6)), Ink)
	p.Fill(Circle(64, 40, 2.5), Red[2])
	return p.Shadowed(1, 3, Fade(Ink, 0.5))
}

// window is stained glass, with something bright behind it.
func window() []*Picture {
	p := New(side, wallHeight)
	p.Part(Circle(64, 43, 37), Beige, 4)
	p.Fill(Circle(64, 43, 32), Ink)
	return glowing(p, func(glass *Picture) {
		glass.Shade(Circle(64, 43, 31), func(x, y int) Colour {
			dx, dy := float64(x)-63.5, float64(y)-42.5
			r := math.Hypot(dx, dy)
			ring := int(r / 8)
			petals := []float64{1, 6, 12, 18}[ring]
			around := (math.Atan2(dx, dy)/math.Pi + 1) / 2 * petals
			if ring > 0 && (math.Mod(r, 8) < 1.1 || math.Mod(around, 1)*2*math.Pi*r/petals < 1.1) {
				return Colour{}
			}
			return [][2]Ramp{{Gold, Gold}, {Red, Orange}, {Blue, Teal}, {Violet, Pink}}[ring][int(around)%2].Dither(0.5+0.3*Noise(dx/5, dy/5, 1), x, y)
		})
	})
}

func furnace(beat int) []*Picture {
	p, mouth := New(side, wallHeight), Union(Circle(64, 52, 22), Box(42, 52, 44, 26, 0))
	p.Part(Box(56, -4, 16, 30, 0), Steel[:4], 7)
	p.Part(Box(32, 22, 64, 70, 5), Steel[:4], 4)
	for i := range 12 {
		p.Bevel(35+i%2*55, 27+i/2*11, 3, 3, Steel[2], Steel[4], Steel[0])
	}
	p.Fill(mouth.Grown(2), Ink)
	return glowing(p, func(fire *Picture) {
		fire.Shade(mouth, func(x, y int) Colour {
			if x%8 < 2 {
				return Colour{}
			}
			return Shades(0x240a0c, 0x501410, 0x902c10, 0xc05010, 0xe0801c, 0xffc050).Dither(float64(y-38)/50+0.7*Noise(float64(x)/4, float64(y+6*beat)/13, 2)-0.2, x, y)
		})
	})
}

// terminal is an Amstrad that somebody left on.
func terminal() []*Picture {
	p := New(side, wallHeight)
	p.Part(Box(30, 12, 68, 54, 4), Steel[:3], 3)
	p.Part(Box(26, 68, 76, 11, 1), Steel[:3], 2)
	for i := range 28 {
		p.Block(30+i%14*5, 70+i/14*4, 4, 3, []Colour{Steel[2], Red[2], Grass[2], Blue[2]}[max(i%14-10, 0)])
	}
	return glowing(p.Shadowed(1, 3, Fade(Ink, 0.5)), func(screen *Picture) {
		screen.Fill(Box(35, 16, 58, 44, 4), RGB(0x1018a0))
		screen.Text(font.Regular, "RUN\"MAZE", 39, 20, RGB(0xffff00))
		screen.Text(font.Regular, "Ready", 39, 32, RGB(0xffff00))
		screen.Block(39, 46, 6, 8, RGB(0xffff00))
	})
}

// doorway frames the day.
func doorway() []*Picture {
	s := pour(side, wallHeight, grey, 77)
	s.blocks(0, wallHeight, 32, 16, 16)
	opening := Box(15, 19, 98, 100, 9)
	s.shape(opening.Grown(5), fit(RGB(0xe0dcd0), 2))
	p, wall, leaves := New(side, wallHeight), s.finish()[0], New(side, wallHeight)
	p.Shade(Box(-1, -1, side+2, wallHeight+2, 0).Minus(opening), wall.NRGBAAt)
	for i, x := range []float64{9, 18, 27, 104, 114, 120} {
		ivy(leaves, x, []float64{66, 44, 27, 30, 52, 36}[i], i)
	}
	p.Stamp(leaves, 0, 0)
	p.Part(Box(45, 2, 38, 15, 1), Steel, 1)
	return glowing(p, func(sign *Picture) {
		sign.Block(47, 4, 34, 11, RGB(0x10a050))
		sign.Text(font.Bold, "EXIT", 64-font.Bold.Width("EXIT")/2, 4, White)
	})
}
