package sheep

import (
	"math"

	. "coverdisk/sprites/paint"
)

// Where the two grids lie; scenes/sheep/pasture.go has the same figures.
const (
	pastureLeft, forestLeft = 34, 356
	gridTop, gridSize       = 39, 10 * cell
)

var (
	meadow = Shades(0x377538, 0x4c9038, 0x6cb044, 0x78ba48, 0x98d052)
	floor  = Shades(0x0d1018, 0x1b1826, 0x221e2e, 0x2e2a3a)
	leaves = Shades(0x081418, 0x173c3c, 0x22584a, 0x347856, 0x5aa06a)
)

// stream is the x of the brook between day and night.
func stream(y int) float64 { return 321 + 5*math.Sin(float64(y)/23) + 2*math.Sin(float64(y)/9) }

func land() *Picture {
	p := country(meadow, 0)
	grids(p)
	return p
}

// country is the land without its grids, under peaks of some height.
func country(meadow Ramp, peaks float64) *Picture {
	p := New(640, 360)
	sky := Shades(0x9cdcf8, 0x74c0f4, 0x62a8f0, 0x7c8cdc, 0xc884b4, 0x7c4c9c, 0x40307a, 0x242352, 0x17153c)
	p.Each(func(x, y int) Colour {
		if y < 34 {
			return sky.Dither((float64(x)-40-2*float64(y))/470, x, y)
		}
		return Colour{}
	})
	for n := range 40 {
		p.Dot(400+int(240*Grain(n, 0, 1)), int(20*Grain(n, 1, 1)), Fade(White, 0.3+0.7*Grain(n, 2, 1)))
	}
	p.Fill(Circle(98, 13, 15), Fade(Gold[4], 0.35))
	p.Solid(Circle(98, 13, 10), Ramp{Gold[0], Gold[3], Gold[4], Gold[4]}, 9)
	p.Fill(Circle(560, 11, 12), Fade(Blue[4], 0.1))
	p.Fill(Circle(560, 11, 8).Minus(Circle(556, 9, 7)), Gold[4])
	for x := 0.0; peaks > 0 && x < 330; x += 47 {
		peak(p, x+20*Grain(int(x), 0, 3), 30, peaks*(0.7+0.3*Grain(int(x), 1, 3)), 0)
	}

	p.Each(func(x, y int) Colour {
		fx, patch := float64(x), Noise(float64(x)/22, float64(y)/12, 2)
		switch hill := 23 + 3*math.Sin(fx/37) + 2*math.Sin(fx/15); {
		case float64(y) < hill:
			return Colour{}
		case fx < stream(y):
			return meadow.Dither(0.2+0.25*patch+max(hill+5-float64(y), 0)/12, x, y)
		}
		return Pine[:3].Dither(0.2+0.5*patch, x, y)
	})
	brook(p)
	for x := 338.0; x < 650; x += 11 {
		if x < 535 || x > 582 {
			pine(p, x+4*Grain(int(x), 0, 5), 30, 15+9*Grain(int(x), 1, 5), Pine[:3])
		}
	}
	for y := 62.0; y < 370; y += 21 {
		pine(p, 630+6*Grain(int(y), 0, 6), y, 36, Pine)
	}
	for n := range 26 {
		flower(p, 2+int(14*Grain(n, 0, 7)), 36+12*n, n)
		flower(p, 301+int(5*Grain(n, 1, 7)), 40+12*n, n+1)
	}
	return p
}

func brook(p *Picture) {
	for y := 25; y < p.H; y++ {
		half := min(2+float64(y-25)/7, 7)
		for x := 300; x < 345; x++ {
			switch off := float64(x) - stream(y); {
			case math.Abs(off) < half:
				ripple := Noise(float64(x)/2, float64(y)/7, 3)
				p.Dot(x, y, Blue.At(0.3+0.45*ripple-0.25*off/half))
			case math.Abs(off) < half+2:
				p.Dot(x, y, Wood.At(0.4-0.25*off/half))
			}
		}
	}
	for y := 70; y < 340; y += 47 {
		p.Part(Oval(stream(y)+14*Grain(y, 0, 2)-7, float64(y), 4, 2.6), Steel, 3)
	}
}

func grids(p *Picture) {
	p.Bevel(pastureLeft-3, gridTop-3, gridSize+6, gridSize+6, Wood[3], Wood[4], Wood[1])
	p.Block(pastureLeft-1, gridTop-1, gridSize+2, gridSize+2, Wood[1])
	p.Bevel(forestLeft-3, gridTop-3, gridSize+6, gridSize+6, Night[3], Night[4], Night[0])
	p.Block(forestLeft-1, gridTop-1, gridSize+2, gridSize+2, Night[0])
	for y := range gridSize {
		for x := range gridSize {
			checker := (x/cell + y/cell) % 2
			p.Dot(pastureLeft+x, gridTop+y, meadow[2+checker])
			p.Dot(forestLeft+x, gridTop+y, floor[1+checker+int(Grain(x/2, y, 8)*1.03)])
		}
	}
	for n := range 150 {
		x, y := pastureLeft+3+int((gridSize-8)*Grain(n, 0, 9)), gridTop+4+int((gridSize-8)*Grain(n, 1, 9))
		if n%12 == 0 {
			flower(p, x, y, 0)
			continue
		}
		blade := meadow[1+3*(n%2)]
		p.Block(x, y-1, 1, 2, blade)
		p.Block(x+2, y-2, 1, 3, blade)
		p.Block(x+4, y-1, 1, 2, blade)
	}
	for n := range 11 {
		for _, y := range []int{gridTop - 4, gridTop + gridSize - 1} {
			p.Bevel(pastureLeft-2+n*cell, y, 4, 5, Wood[3], Wood[4], Wood[0])
		}
	}
}

func flower(p *Picture, x, y, kind int) {
	petal := []Colour{White, Gold[3], Pink[3]}[kind%3]
	p.Block(x-1, y, 3, 1, petal)
	p.Block(x, y-1, 1, 3, petal)
	p.Dot(x, y, Orange[2])
}

func pine(p *Picture, x, foot, height float64, needles Ramp) {
	for tier := range 3 {
		base, half := foot-float64(tier)*height/4, height*(0.34-0.08*float64(tier))
		p.Part(Polygon(x-half, base, x, base-height/2, x+half, base).Rough(0.7, 2, tier), needles, 5)
	}
}

func cloud(n int) *Picture {
	p := New(44, 14)
	p.Solid(Union(Oval(22, 10, 20, 3.5), Circle(15+12*float64(n), 7, 5.5), Circle(24-7*float64(n), 7, 4)), Shades(0, 0xc8e4fa, 0xf0f8ff, 0xffffff), 3)
	return p
}

func bush(kind, sway int) *Picture {
	p, crown := New(cell, cell), New(cell, cell)
	p.Fill(Oval(13, 22, 12, 3.5), Fade(RGB(0), 0.4))
	lean := float64(sway)
	for n, at := range [][3]float64{{13 + lean, 8.5, 6.6}, {7.3 + lean/2, 13, 5.6}, {18.7 + lean/2, 13, 5.4}, {8.5, 18, 5.4}, {17.5, 18, 5.6}, {13 + lean/2, 14.5, 5.5}} {
		clump := Circle(at[0], at[1]+Grain(n, kind, 1)-0.5, at[2]).Rough(0.9, 2, kind)
		crown.Shade(clump, func(x, y int) Colour {
			return leaves[1:].At(clump.Light(x, y, 5) + 0.25*(Grain(x/2, y/2, kind)-0.5) - float64(y)/70)
		})
	}
	for n := range 2 * kind {
		berry := []Colour{Violet[3], Red[3]}[kind-1]
		crown.Dot(6+int(14*Grain(n, kind, 3))+sway, 7+int(12*Grain(n, kind, 4)), berry)
	}
	p.Stamp(crown.Outline(leaves[0]), 0, 0)
	return p
}

// dug is a square of pasture that a wolf has pounced on in vain.
func dug(n int) *Picture {
	p := New(cell, cell)
	hole := Box(2, 2, 22, 22, 5).Rough(1, 3, n)
	p.Fill(hole.Grown(1), meadow[0])
	p.Shade(hole, func(x, y int) Colour { return Wood[1:4].At(1.1 - hole.Light(x, y, 4) + 0.3*(Grain(x, y, n)-0.5)) })
	p.Fill(Oval(13, 16, 4, 3), Wood[0])
	for _, toe := range [][2]float64{{7.5, 12}, {11, 9}, {15, 9}, {18.5, 12}} {
		p.Fill(Oval(toe[0], toe[1], 1.5, 2), Wood[0])
	}
	return p
}

// fur is a hit on a wolf that is still hiding: white, as in the original.
func fur(n int) *Picture {
	p := New(cell, cell)
	var corners []float64
	for i := range 22 {
		sin, cos := math.Sincos(float64(i)*math.Pi/11 + 0.14*float64(n))
		reach := 12 - 3.6*float64(i%2)
		corners = append(corners, 13+reach*cos, 13+reach*sin)
	}
	p.Part(Polygon(corners...), Shades(0x232438, 0xaab2c4, 0xe2e8ee, 0xffffff, 0xffffff), 5)
	p.Fill(Limb(13, 8, 1.7, 13, 14, 1), Red[2])
	p.Fill(Circle(13, 18, 1.5), Red[2])
	return p
}

// bald is a hit on a sheep.
func bald() *Picture {
	p := New(cell, cell)
	p.Part(Oval(13, 12, 8.5, 7).Rough(1.2, 2.5, 2), Shades(0x8c1f36, 0xec9c9c, 0xfcc0b4, 0xffe2d4), 3)
	for n := range 3 {
		x := 11 + 4*float64(n)
		p.Fill(Limb(x, 7.5, 0.6, x-4, 16.5, 0.9), Red[2])
	}
	return p
}

// plaster is a hit on a sheep's head, which must leave the face in view.
func plaster() *Picture {
	p := New(cell, cell)
	p.Part(Union(Limb(3, 3, 1.6, 11, 9, 1.6), Limb(11, 3, 1.6, 3, 9, 1.6)), Red, 1)
	return p
}
