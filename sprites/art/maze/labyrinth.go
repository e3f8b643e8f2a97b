package maze

import (
	"fmt"
	"math"

	. "coverdisk/sprites/paint"
)

var (
	plaster, oxblood, lapis = RGB(0xe4cc9c), RGB(0xa8382c), RGB(0x2c64a4)
	wetStone, basalt        = RGB(0x7c9ca0), RGB(0x4c4c68)
	ember                   = RGB(0xff6c1c)
)

var acts = []struct {
	name                 string
	stone                Colour
	wall                 func(s *slab, variant int)
	floor, loud, ceiling func(*slab)
}{
	{"palace", plaster, palaceWall, palaceFloor, potsherds, palaceCeiling},
	{"cistern", wetStone, cisternWall, cisternFloor, floodwater, cisternCeiling},
	{"forge", basalt, forgeWall, forgeFloor, bones, func(s *slab) { rock(s, 32, 0) }},
}

// wallKinds is how many walls an act has. Those after the first two are landmarks.
const wallKinds = 5

// PaintLabyrinth adds all that an expedition shows, but for the Minotaur.
func PaintLabyrinth(sheet Sheet) {
	for i, act := range acts {
		wall := func(variant int) *slab {
			s := pour(side, wallHeight, act.stone, 100+10*i+variant)
			act.wall(s, variant)
			s.weather()
			return s
		}
		flat := func(name string, works ...func(*slab)) {
			s := pour(side, side, act.stone, 108+10*i)
			for _, work := range works {
				work(s)
			}
			sheet.Add(act.name+name, s.finish()...)
		}
		for variant := range wallKinds {
			sheet.Add(fmt.Sprint(act.name, "-wall-", variant), wall(variant).finish()...)
		}
		sheet.Add(act.name+"-secret", secretWall(wall(0))...)
		sheet.Add(act.name+"-arch", lowArch(wall(0), act.stone))
		flat("-floor", act.floor)
		flat("-loud", act.floor, act.loud)
		flat("-stairs", act.floor, stairwell)
		flat("-ceiling", act.ceiling)
	}
	paintDoors(sheet)
	paintFinds(sheet)
	paintFixtures(sheet)
	paintCamp(sheet)
	paintStills(sheet)
}

// meander is a band of the Greek key.
func meander(s *slab, top int, ground, line Colour) {
	key := []string{"XXXXXXX.", "X.....X.", "X.XXX.X.", "X.X...X.", "X.XXXXX.", "X.......", "XXXXXXXX"}
	s.box(0, top-1, s.w, 16, func(x, y int, p *speck) {
		p.colour = ground
		if row := (y - top + 2) / 2; row >= 1 && row <= len(key) && key[row-1][x/2%8] == 'X' {
			p.colour = line
		}
	})
}

// column stands at both ends of a wall, and tapers downward as those of Knossos do.
func column(s *slab, shaft, capital Colour, taper float64) {
	s.box(-12, 0, 24, wallHeight, func(x, y int, p *speck) {
		half, colour := 9-taper*float64(y)/wallHeight, shaft
		if y < 13 || y > 89 {
			half, colour = 11.5-math.Abs(float64(y%90-7))/3, capital
		}
		if across := (float64(x) + 0.5) / half; math.Abs(across) < 1 {
			*p = speck{colour, 1.1 - 0.55*(across+0.25)*(across+0.25) + 0.05*Grain(x, y, 2), 6, 0}
		}
	})
}

func labrys(x, y, size float64) Shape {
	blades := Oval(x, y, size, size*0.8).Minus(Circle(x, y-size*0.86, size*0.72)).Minus(Circle(x, y+size*0.86, size*0.72))
	return Union(blades, Limb(x, y-size*0.6, size/11, x, y+size*1.4, size/11))
}

func bullShape(x, y, k float64) Shape {
	limb := func(x0, y0, r0, x1, y1, r1 float64) Shape { return Limb(x+x0*k, y+y0*k, r0*k, x+x1*k, y+y1*k, r1*k) }
	return Union(limb(-12, -1, 10, 16, 0, 7), limb(-16, -3, 7, -28, 5, 3.4), limb(-14, 6, 3.4, -30, 15, 1.2), limb(-9, 7, 3, -19, 17, 1.2),
		limb(17, 3, 4.4, 35, 13, 1.2), limb(13, 4, 4, 26, 16, 1.2), limb(21, -4, 1, 33, -12, 0.8), limb(-24, -3, 1.5, -33, -8, 1.1), limb(-33, -8, 1.1, -34, -15, 0.5))
}

func palaceWall(s *slab, variant int) {
	meander(s, 4, lapis, RGB(0xf0e4c4))
	s.box(0, 70, side, 20, s.coat(oxblood))
	s.box(0, 68, side, 2, fit(soot, 1))
	panel := func(ground Colour) {
		s.box(20, 23, 88, 42, s.coat(soot))
		s.box(22, 25, 84, 38, s.coat(ground))
	}
	switch variant {
	case 1:
		for _, x := range []float64{38, 64, 90} {
			s.shape(Union(Limb(x, 67, 1, x, 42, 0.7), Limb(x, 66, 1.5, x-8, 53, 0.5), Limb(x, 66, 1.5, x+8, 53, 0.5)), s.coat(RGB(0x4c7c54)))
			s.shape(Union(Limb(x, 43, 1.5, x, 32, 2), Limb(x, 43, 1, x-6, 36, 2), Limb(x, 43, 1, x+6, 36, 2)), s.coat(oxblood))
		}
	case 2:
		panel(RGB(0x58a0c4))
		s.shape(bullShape(64, 47, 0.9), s.coat(RGB(0x84402c)))
		s.shape(Union(Limb(62, 37, 1, 66, 30, 2), Limb(66, 30, 2, 78, 28, 1), Circle(61, 31, 2.4)), s.coat(White))
	case 3:
		panel(RGB(0xc8e0d8))
		for _, d := range [][2]float64{{28, 38}, {62, 50}} {
			x, y := d[0], d[1]
			s.shape(Union(Limb(x, y+2, 1, x+12, y-2, 5.5), Limb(x+12, y-2, 5.5, x+33, y+2, 1.2), Polygon(x+14, y-6, x+22, y-11, x+21, y-3), Polygon(x+32, y+2, x+39, y-4, x+38, y+8)), s.coat(lapis))
			s.shape(Circle(x+8, y-1, 1.2), s.coat(White))
		}
	case 4:
		panel(oxblood)
		for _, x := range []float64{44, 84} {
			s.shape(labrys(x, 39, 14), fit(Gold[3], 2))
		}
	}
	plinth(s, RGB(0xa89880))
	column(s, RGB(0xc04030), RGB(0x3c3444), 3.5)
}

func palaceFloor(s *slab) {
	s.each(func(x, y int, p *speck) {
		p.colour = RGB(0xc8b494)
		switch diamond := math.Abs(float64(x)-63.5) + math.Abs(float64(y)-63.5); {
		case min(x, y, side-1-x, side-1-y) < 5, diamond < 26 && diamond > 19:
			p.colour = RGB(0x9c5840)
		case diamond < 11:
			p.colour = RGB(0x4c7498)
		}
	})
	s.blocks(0, side, 32, 32, 0)
	s.polish(0.16)
}

func palaceCeiling(s *slab) {
	s.each(func(_, _ int, p *speck) { p.colour = RGB(0x5c84b0) })
	for i := range 4 {
		s.shape(Circle(32+64*float64(i%2), 32+64*float64(i/2), 7).Rough(2, 2, 1), fit(Gold[3], 1))
	}
	s.each(func(x, y int, p *speck) {
		if min(x%64, y%64, 63-x%64, 63-y%64) < 7 {
			fit(Wood[3], 3)(x, y, p)
		}
	})
}

// strew scatters pieces over a floor.
func strew(s *slab, count int, piece func(i int, x, y, dx, dy float64)) {
	for i := range count {
		sin, cos := math.Sincos(7 * Grain(i, 2, 5))
		piece(i, 12+104*Grain(i, 0, 5), 12+104*Grain(i, 1, 5), cos, sin)
	}
}

func potsherds(s *slab) {
	strew(s, 64, func(i int, x, y, dx, dy float64) {
		piece := Polygon(x+8*dx, y+8*dy, x-6*dy, y+6*dx, x-6*dx, y-6*dy, x+3*dy, y-3*dx)
		s.shape(piece.Grown(1.2), fit(Wood[0], 1))
		s.shape(piece, fit([]Colour{Orange[2], Orange[3], Orange[1], Beige[4]}[i%4], 3))
	})
}

func cisternWall(s *slab, variant int) {
	s.blocks(0, wallHeight, 32, 12, 16)
	arch := Union(Circle(64, 44, 27), Box(37, 44, 54, 46, 0))
	if variant > 0 {
		s.shape(arch.Grown(6), func(x, y int, p *speck) {
			fit(RGB(0xa8bcb4), 3)(x, y, p)
			if int(math.Atan2(float64(y-44), float64(x-64))*22+99)%7 == 0 {
				p.tone *= 0.6
			}
		})
		s.shape(arch, func(_, _ int, p *speck) { p.height, p.tone = p.height-4, p.tone*0.55 })
	}
	glow := func(colour Colour) func(int, int, *speck) {
		return func(_, _ int, p *speck) { *p = speck{colour, 1, 1, 0.55} }
	}
	switch variant {
	case 2: // a spout
		s.shape(Union(Circle(64, 40, 13).Rough(2, 3, 1)), fit(Gold[2], 3))
		s.shape(Union(Circle(59, 36, 2), Circle(69, 36, 2), Oval(64, 45, 4, 3)), fit(Ink, 1))
		s.box(61, 46, 6, 44, func(x, y int, p *speck) { glow(Teal[2:].At(Noise(float64(x), float64(y)/7, 1)))(x, y, p) })
	case 3: // an octopus
		arms := []Shape{Oval(64, 36, 9, 12)}
		for i := range 6 {
			x := float64(i) - 2.5
			arms = append(arms, Limb(64+2*x, 45, 2.4, 64+8*x, 58-x*x, 1.8), Limb(64+8*x, 58-x*x, 1.8, 64+6*x, 70-x*x, 0.8))
		}
		s.shape(Union(arms...).Minus(Union(Circle(60, 40, 2.2), Circle(68, 40, 2.2))), glow(Pink[2]))
	case 4: // a barred drain
		s.shape(Circle(64, 48, 19), fit(iron, 2))
		s.shape(Circle(64, 48, 16), func(x, y int, p *speck) {
			if x%7 > 1 {
				glow(Grass[:4].At(float64(y-30)/36))(x, y, p)
			}
		})
	}
	s.each(func(x, y int, p *speck) {
		if tide := float64(y) - 62 - 22*s.cloud(x, y, 16, 3); tide > 0 && p.shine == 0 {
			p.colour = between(p.colour, RGB(0x2c6c4c), 0.45+tide/30)
		}
	})
	column(s, RGB(0xb0c8c4), RGB(0x688c8c), 0)
}

func cisternFloor(s *slab) {
	s.blocks(0, side, 32, 16, 16)
	s.each(func(x, y int, p *speck) { p.colour = between(RGB(0x8c9488), RGB(0x48704c), 3*s.cloud(x, y, 32, 6)-1.5) })
}

func floodwater(s *slab) {
	s.each(func(x, y int, p *speck) {
		ripple := math.Abs(s.cloud(x, y, 32, 9) - 0.5)
		*p = speck{between(p.colour, RGB(0x1470b8), 0.85), 0.6 + 0.4*p.tone, 0, 0.42}
		if ripple < 0.022 {
			p.colour, p.shine = RGB(0x9cecf8), 0.15
		}
	})
}

func cisternCeiling(s *slab) {
	s.blocks(0, side, 16, 8, 8)
	s.shape(Union(Limb(0, 0, 4, side, side, 4), Limb(side, 0, 4, 0, side, 4)), fit(RGB(0xa8bcb4), 3))
}

// rock breaks a slab into boulders, with fire in a share of the seams.
func rock(s *slab, size int, fiery float64) {
	s.each(func(x, y int, p *speck) {
		nearest, second, own := 99.0, 99.0, 0.0
		for i := range 9 {
			cx, cy := x/size+i%3-1, y/size+i/3-1
			wx, wy := (cx+s.w/size)%(s.w/size), (cy+s.h/size)%(s.h/size)
			d := math.Hypot((float64(cx)+Grain(wx, wy, 1))*float64(size)-float64(x), (float64(cy)+Grain(wx, wy, 2))*float64(size)-float64(y))
			if d < nearest {
				nearest, second, own = d, nearest, Grain(wx, wy, 3)
			} else {
				second = min(second, d)
			}
		}
		seam := second - nearest
		p.height, p.tone = min(seam, 7)*0.6, p.tone*(0.62+0.3*own+min(seam, 6)/24)
		if heat := fiery + float64(y)/float64(s.h)*fiery - s.cloud(x, y, 32, 4); seam < 1.8 && heat > 0 {
			*p = speck{between(ember, Gold[3], 4*heat-seam/2), 0.9, 0, 0.8}
		}
	})
}

func forgeWall(s *slab, variant int) {
	rock(s, 32, []float64{0.3, 0.45, 0.27, 0.27, 0.3}[variant])
	fire := func(_, y int, p *speck) { *p = speck{between(Red[2], Gold[3], float64(y-30)/50), 0.9, -1, 0.8} }
	switch variant {
	case 2: // a bull's skull
		horns := Oval(64, 24, 32, 17).Minus(Oval(64, 17, 28, 16))
		s.shape(Union(horns, Limb(64, 42, 12, 64, 66, 5)), fit(Beige[4], 8))
		s.shape(Union(Limb(56, 43, 3, 60, 47, 1.5), Limb(72, 43, 3, 68, 47, 1.5)), fire)
		s.shape(Oval(64, 64, 2, 5), fit(Ink, 6))
	case 3: // a furnace
		mouth := Union(Circle(64, 52, 21), Box(43, 52, 42, 30, 0))
		s.shape(mouth.Grown(6), fit(RGB(0x9c6c3c), 7))
		s.shape(mouth, func(x, y int, p *speck) {
			if x%8 > 1 {
				fire(x, y+int(24*Noise(float64(x)/3, float64(y)/9, 2))-14, p)
			}
		})
	case 4:
		s.shape(Circle(64, 46, 30), fit(soot, 6))
		s.shape(Union(Circle(64, 46, 28).Minus(Circle(64, 46, 26)), labrys(64, 41, 17)), fire)
	}
	s.box(-7, 0, 14, wallHeight, func(x, y int, p *speck) {
		*p = speck{RGB(0x9c6c3c), 0.7 + 0.3*s.cloud(x, y, 16, 4), 7, 0}
		if y%12 < 2 && (x == -4 || x == -3 || x == 2 || x == 3) {
			p.height, p.tone = 9, 1.3
		}
	})
}

func forgeFloor(s *slab) {
	rock(s, 32, 0)
	s.each(func(_, _ int, p *speck) { p.height, p.tone = p.height/3, p.tone*0.9 })
	s.polish(0.1)
}

func bones(s *slab) {
	strew(s, 34, func(_ int, x, y, dx, dy float64) {
		bone := []Shape{Limb(x-8*dx, y-8*dy, 1.6, x+8*dx, y+8*dy, 1.6)}
		for _, end := range [][2]float64{{-9, -2}, {-9, 2}, {9, -2}, {9, 2}} {
			bone = append(bone, Circle(x+end[0]*dx-end[1]*dy, y+end[0]*dy+end[1]*dx, 2.3))
		}
		s.shape(Union(bone...).Grown(1), fit(Ink, 2))
		s.shape(Union(bone...), fit(Beige[4], 4))
	})
}

// stairwell is a spiral that goes down into the dark.
func stairwell(s *slab) {
	s.shape(Circle(64, 64, 62), fit(Beige[4], 3))
	s.shape(Circle(64, 64, 54), func(x, y int, p *speck) {
		step, across := math.Modf((math.Atan2(float64(y-64), float64(x-64))/math.Pi + 1) * 5.99)
		*p = speck{RGB(0xc0d8f0), (1 - step/13) * (1 - 0.6*across), -step, 0}
	})
	s.shape(Circle(64, 64, 9), fit(Beige[3], 3))
}

// secretWall has a tell: a crack with light behind it.
func secretWall(s *slab) []*Picture {
	path := []float64{60, 0, 66, 16, 57, 30, 70, 47, 60, 62, 68, 78, 63, 96}
	crack := []Shape{Limb(70, 47, 1, 88, 40, 0.4), Limb(57, 30, 1, 42, 37, 0.4), Limb(60, 62, 1, 45, 74, 0.4)}
	for i := 0; i+3 < len(path); i += 2 {
		crack = append(crack, Limb(path[i], path[i+1], 1, path[i+2], path[i+3], 1))
	}
	s.shape(Union(crack...).Grown(1.5).Rough(1, 2, 1), fit(Ink, -2))
	s.shape(Union(crack...), func(_, _ int, p *speck) { *p = speck{RGB(0xffd870), 1, -2, 1} })
	return s.finish()
}

// lowArch is a wall with a way through it that is just higher than the eye.
func lowArch(s *slab, stone Colour) *Picture {
	hole := Union(Oval(64, 58, 36, 24), Box(28, 58, 72, 40, 0))
	s.shape(hole.Grown(8), func(x, y int, p *speck) {
		fit([]Colour{between(stone, RGB(0x58b8a0), 0.6), RGB(0x2c8474)}[int(math.Atan2(float64(y-66), float64(x-64))*4.1+20.9)%2], 5)(x, y, p)
	})
	s.shape(hole.Grown(2), fit(soot, 0))
	whole, cut := s.finish()[0], New(side, wallHeight)
	cut.Shade(Box(0, 0, side, wallHeight, 0).Minus(hole), whole.NRGBAAt)
	return cut
}
